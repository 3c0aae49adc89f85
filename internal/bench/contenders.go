package main

import (
	"context"

	"github.com/looplab/fsm"
	"github.com/qmuntal/stateless"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// contenders are in the order of the table's columns. The first is the baseline.
var contenders = []func(load) *arena{bySwitch, byStance, byLooplab, byStateless}

type brain struct {
	state uint8
	age   int32
}

const (
	idle = iota
	hurt
)

var brains = donburi.NewComponentType[brain]()

func bySwitch(l load) *arena {
	a := newArena(l, donburi.NewWorld(), brains)
	query := donburi.NewQuery(filter.Contains(brains, bodies))
	a.hit = func(e *donburi.Entry, k *knock) {
		brains.SetValue(e, brain{state: hurt})
		bodies.Get(e).knock(k)
	}
	a.tick = func() {
		query.Each(a.world, func(e *donburi.Entry) {
			switch b := brains.Get(e); b.state {
			case idle:
				if l.busy {
					bodies.Get(e).walk()
				}
			case hurt:
				bodies.Get(e).slide()
				b.age++
				if b.age == hurtTicks {
					*b = brain{state: idle}
				}
			}
		})
	}
	return a
}

func fighter(busy bool) *component.Chart {
	b := component.NewChart("fighter")
	idle, hurt := b.State("Idle"), b.State("Hurt")
	if busy {
		idle.Update(func(m *component.Machine) { bodies.Get(m.Entry()).walk() })
	}
	hurt.Update(func(m *component.Machine) { bodies.Get(m.Entry()).slide() })
	component.EnterWith(hurt, func(m *component.Machine, k *knock) { bodies.Get(m.Entry()).knock(k) })
	b.Root().To(hurt).On("hit")
	hurt.To(idle).After(hurtTicks)
	return b.MustBuild()
}

func byStance(l load) *arena { return withChart(l, ecs.New(), fighter(l.busy)) }

func withChart(l load, game *ecs.Plugin, chart *component.Chart, more ...donburi.IComponentType) *arena {
	a := newArena(l, game.World(), append(more, chart)...)
	a.hit = func(e *donburi.Entry, k *knock) { chart.Get(e).Send("hit", component.Data(k)) }
	a.tick = func() { must(game.Update()) }
	return a
}

// peer is another library's machine. Neither has ticks or timers, so the game counts.
type peer struct {
	looplab   *fsm.FSM
	stateless *stateless.StateMachine
	age       int
}

var peers = donburi.NewComponentType[peer]()

func byPeer(l load, setUp func(*peer, *body), isHurt func(*peer) bool, fire func(*peer, string, ...any)) *arena {
	a := newArena(l, donburi.NewWorld(), peers)
	for _, e := range a.entries {
		setUp(peers.Get(e), bodies.Get(e))
	}
	query := donburi.NewQuery(filter.Contains(peers, bodies))
	a.hit = func(e *donburi.Entry, k *knock) { fire(peers.Get(e), "hit", k) }
	a.tick = func() {
		query.Each(a.world, func(e *donburi.Entry) {
			if p := peers.Get(e); isHurt(p) {
				bodies.Get(e).slide()
				p.age++
				if p.age == hurtTicks {
					fire(p, "recover")
				}
			} else if l.busy {
				bodies.Get(e).walk()
			}
		})
	}
	return a
}

func newLooplab(callbacks fsm.Callbacks) *fsm.FSM {
	return fsm.NewFSM("Idle", fsm.Events{
		{Name: "hit", Src: []string{"Idle"}, Dst: "Hurt"},
		{Name: "recover", Src: []string{"Hurt"}, Dst: "Idle"},
	}, callbacks)
}

func byLooplab(l load) *arena {
	return byPeer(l, func(p *peer, b *body) {
		p.looplab = newLooplab(fsm.Callbacks{"enter_Hurt": func(_ context.Context, e *fsm.Event) {
			p.age = 0
			b.knock(e.Args[0].(*knock))
		}})
	}, func(p *peer) bool { return p.looplab.Is("Hurt") },
		func(p *peer, event string, args ...any) { must(p.looplab.Event(context.Background(), event, args...)) })
}

func newStateless() *stateless.StateMachine {
	m := stateless.NewStateMachine("Idle")
	m.Configure("Idle").Permit("hit", "Hurt")
	m.Configure("Hurt").Permit("recover", "Idle")
	return m
}

func byStateless(l load) *arena {
	return byPeer(l, func(p *peer, b *body) {
		p.stateless = newStateless()
		p.stateless.Configure("Hurt").OnEntry(func(_ context.Context, args ...any) error {
			p.age = 0
			b.knock(args[0].(*knock))
			return nil
		})
	}, func(p *peer) bool { return p.stateless.MustState() == "Hurt" },
		func(p *peer, event string, args ...any) { must(p.stateless.Fire(event, args...)) })
}

// senders each go to Hurt and back 500 times, with no handlers: Stance, looplab, stateless.
func senders() []func() {
	b := component.NewChart("pair")
	idle, hurt := b.State("Idle"), b.State("Hurt")
	idle.To(hurt).On("hit")
	hurt.To(idle).On("recover")
	chart, game := b.MustBuild(), ecs.New()
	m := chart.Get(game.World().Entry(game.World().Create(chart)))
	looplab, other, ctx := newLooplab(nil), newStateless(), context.Background()
	return []func(){
		times(sendsInARound/2, func() { m.Send("hit"); m.Send("recover") }),
		times(sendsInARound/2, func() { must(looplab.Event(ctx, "hit")); must(looplab.Event(ctx, "recover")) }),
		times(sendsInARound/2, func() { must(other.Fire("hit")); must(other.Fire("recover")) }),
	}
}

const sendsInARound = 1000
