package rollback

import (
	"fmt"
	"maps"
	"slices"
)

// fingerprints returns a hash of each chart, listed component and sheet, under a name such as `chart "fighter"`.
// Those that share a name are added up.
func (w *World) fingerprints() map[string]hash {
	prints := map[string]hash{}
	for _, chart := range w.charts() {
		prints[fmt.Sprintf("chart %q", chart.Name())] += hash(w.fingerprintOfChart(w.tablesOf(chart)))
	}
	for _, t := range w.kinds.Listed {
		if layout := w.kinds.Of(t).Layout; layout != nil {
			prints[fmt.Sprintf("component %q", t.Name())] += hash(layout.Fingerprint())
		}
	}
	w.meetSheets()
	for sheet, name := range w.sheets.names {
		key := fmt.Sprintf("sheet %q", name)
		if isMadeUp(name) {
			key = "a sheet with no name"
		}
		prints[key] += hash(fingerprintOf(sheet))
	}
	return prints
}

func differences(recorded, now map[string]hash) (list []string) {
	both := maps.Clone(now)
	maps.Copy(both, recorded)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		then, wasThere := recorded[name]
		_, isThere := now[name]
		switch {
		case !wasThere:
			list = append(list, name+" is new")
		case !isThere:
			list = append(list, name+" is missing")
		case then != now[name]:
			list = append(list, name+" has changed")
		}
	}
	return list
}
