package main

import (
	"runtime"
	"slices"
	"time"
)

func times(n int, f func()) func() {
	return func() {
		for range n {
			f()
		}
	}
}

// samples are the nanoseconds that one job took in each round.
type samples []float64

// race runs the jobs by turns, so that the noise of the machine falls on all alike.
func race(rounds int, jobs ...func()) []samples {
	runtime.GC()
	all := make([]samples, len(jobs))
	for range rounds {
		for i, job := range jobs {
			start := time.Now()
			job()
			all[i] = append(all[i], float64(time.Since(start)))
		}
	}
	return all
}

// framesInARound lets a contender fill the caches again after the others have run.
const framesInARound = 8

// raceArenas races arenas that are warm. It fails unless all end as the first does.
func raceArenas(rounds int, arenas ...*arena) ([]samples, error) {
	var jobs []func()
	for _, a := range arenas {
		jobs = append(jobs, times(framesInARound, a.frame))
	}
	took := race(rounds, jobs...)
	for _, a := range arenas[1:] {
		if err := a.differenceFrom(arenas[0]); err != nil {
			return nil, err
		}
	}
	return took, nil
}

func (s samples) quantile(q float64) float64 {
	return slices.Sorted(slices.Values(s))[int(q*float64(len(s)-1))]
}

func (s samples) median() float64 { return s.quantile(0.5) }

func (s samples) mean() (mean float64) {
	for _, v := range s {
		mean += v / float64(len(s))
	}
	return mean
}

// over returns the median of the rounds' ratios to base.
func (s samples) over(base samples) float64 {
	ratios := make(samples, len(s))
	for i := range s {
		ratios[i] = s[i] / base[i]
	}
	return ratios.median()
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// weigh returns the bytes that stay live of what build makes.
func weigh(build func() *arena) float64 {
	before := liveHeap()
	a := build()
	defer runtime.KeepAlive(a)
	return liveHeap() - before
}
