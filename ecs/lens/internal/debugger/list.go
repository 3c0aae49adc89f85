package debugger

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
)

// How many machines a frame pays for, on average, when counting them and when searching them.
const countedPerFrame, searchedPerFrame = 10_000, 2_500

// list is the machines of the chart on show that match a search.
type list struct {
	query    string
	machines []*machine.Machine
	refusals []record.Refusal // of all the chart's machines
	world    donburi.World    // that the machines are of

	countDue, gatherDue int // in Lens.frames; the more machines, the further off
}

func (l *Lens) search(query string) {
	l.list.query, l.list.gatherDue = query, 0
	if l.ui != nil {
		l.ui.ScrollTo("machines", 0)
	}
}

// census counts the machines in each state, and adds the ticks since the last to the time spent there.
func (l *Lens) census() {
	p, visited := l.page, 0
	clear(p.counts)
	p.total = 0
	for m := range l.rt.Machines() {
		visited++
		if m.Tables() == p.tables {
			p.total++
			for s := range m.Active().All() {
				p.counts[s.Place()]++
			}
		}
	}
	elapsed := max(0, l.rt.Ticks()-p.counted)
	for i, count := range p.counts {
		if count > 0 && l.tape.At() == nil {
			p.time[p.states[i].ID()] += int64(count) * elapsed
		}
	}
	p.counted, l.list.countDue = l.rt.Ticks(), l.frames+1+visited/countedPerFrame
	if l.selected() == nil {
		l.list.refusals = p.log.Refusals()
	}
}

// gather lists the machines that match the search.
func (l *Lens) gather() {
	matches := l.matcher()
	clear(l.list.machines)
	l.list.machines, l.list.gatherDue = l.list.machines[:0], l.list.countDue
	for m := range l.rt.Machines() {
		if m.Tables() == l.page.tables && (matches == nil || matches(m)) {
			l.list.machines = append(l.list.machines, m)
		}
	}
	if matches != nil {
		l.list.gatherDue += l.page.total / searchedPerFrame
	}
}

// expire has the next refresh count and gather anew.
func (s *list) expire() { s.countDue, s.gatherDue = 0, 0 }

// matcher returns the test of the search, or nil if there is none. Each word of the search must be in the
// machine's name or in the path of one of its active states, in any letter case.
func (l *Lens) matcher() func(*machine.Machine) bool {
	words := strings.Fields(strings.ToLower(l.list.query))
	if len(words) == 0 {
		return nil
	}
	paths := make([]string, len(l.page.states))
	for i, s := range l.page.states {
		paths[i] = strings.ToLower(s.Path())
	}
	return func(m *machine.Machine) bool {
		name := strings.ToLower(l.nameOf(m))
		return !slices.ContainsFunc(words, func(word string) bool {
			for s := range m.Leaves() {
				if strings.Contains(paths[s.Place()], word) {
					return false
				}
			}
			return !strings.Contains(name, word)
		})
	}
}

func (l *Lens) nameOf(m *machine.Machine) string {
	if m.Entity() == donburi.Null {
		return "shared machine"
	}
	name := ""
	if l.options.Name != nil && !m.Has(machine.Gone) && m.Entry() != nil {
		name = l.options.Name(m.Entry())
	}
	return cmp.Or(name, "entity") + " #" + strconv.Itoa(int(m.Entity().Id()))
}

func names(states []*chart.State) string {
	texts := make([]string, len(states))
	for i, s := range states {
		texts[i] = s.Name()
	}
	return cmp.Or(strings.Join(texts, ", "), "no state")
}

func (l *Lens) showList(u *ui.UI, r geom.Rect) {
	machines, count := l.list.machines, canvas.Count(l.page.total)
	if l.list.query != "" {
		count = canvas.Count(len(machines)) + " of " + count
	}
	u.Label(u.Heading(r.CutTop(30).Inset(10, 0), "Machines"), count, paint.Style{Size: 12, Color: paint.Muted, Align: paint.Right})
	u.Field("search", r.CutTop(ui.RowHeight).Inset(8, 0), ui.Field{
		Value: l.list.query, Hint: "Search name, id or state", Change: l.search,
		Enter: func(string) {
			if l.gather(); len(l.list.machines) > 0 {
				l.follow(l.list.machines[0])
			}
		},
	})
	r.CutTop(6)
	var clicked *machine.Machine
	u.List("machines", r, len(machines), 23, func(i int, row geom.Rect) {
		m := machines[i]
		row.CutLeft(4)
		row.CutRight(9)
		if u.Row(row, m == l.selected()) {
			clicked = m
		}
		row = row.Inset(7, 0)
		name, state := l.nameOf(m), paint.Style{Size: 12, Color: paint.Muted, Align: paint.Right}
		if m == l.selected() {
			state.Color = paint.Live
		}
		u.Label(row.CutLeft(min(u.Width(name, paint.Style{})+8, row.W*0.65)), name, paint.Style{})
		u.Label(row, names(slices.Collect(m.Leaves())), state)
	})
	if clicked != nil && clicked == l.selected() {
		l.follow(nil)
	} else if clicked != nil {
		l.follow(clicked)
	}
}
