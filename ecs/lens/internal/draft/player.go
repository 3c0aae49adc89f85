package draft

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/graph"
)

// maxLog is how many lines a player remembers.
const maxLog = 100

// clipOf, before a state's id, names the condition that stands in for the end of its clip.
const clipOf = "\x00"

// ErrBroken is returned for a chart that cannot be played.
var ErrBroken = errors.New("the chart has errors; mend them to play it")

// Player runs a document with no game. Handlers do nothing, conditions are toggles, and a clip that
// its sheets lack lasts a second.
type Player struct {
	Machine *machine.Machine
	// Conditions are the names, sorted, that the chart asks Holds about.
	Conditions []string
	Holds      map[string]bool
	// Links gives the id in the document's Picture of each compiled edge.
	Links map[*chart.Edge]string
	// Taken holds the links of the edges taken since its reader last cleared it.
	Taken []string
	Log   []Line // oldest first
	Ticks int

	sheets Sheets
	tree   *Tree
}

// Line is something that happened in play.
type Line struct {
	Tick int
	Text string
	Bad  bool
}

// Play starts a machine of a document. Each gets a seed of its own, or weights would choose alike in every play.
func Play(d *chartdoc.Doc, sheets Sheets) (*Player, error) {
	p := &Player{Holds: map[string]bool{}, sheets: sheets}
	if err := p.build(d); err != nil {
		return nil, err
	}
	p.Machine.Seed(rand.Uint64())
	p.Machine.Begin()
	return p, nil
}

func (p *Player) build(d *chartdoc.Doc) error {
	d = d.Clone()
	for s := range d.Root.Descendants() {
		if len(p.sheets.ClipsOf(s)) > 0 && len(s.DoneWhen) == 0 {
			s.DoneWhen = []string{clipOf + s.ID}
		}
	}
	built := chartbuild.Sketch(d, p.holds)
	if built.Tables == nil {
		return ErrBroken
	}
	p.tree = NewTree(d)
	p.Machine = (*world.Chart)(built.Chart()).NewMachine()
	p.Conditions = slices.DeleteFunc(built.Toggles, func(name string) bool { return strings.HasPrefix(name, clipOf) })
	world.RuntimeOf(p.Machine).Observe(observer{p}, true)
	p.Links, p.Taken = map[*chart.Edge]string{}, nil
	counts := map[*chart.State]int{}
	for _, e := range built.Tables.Edges { // those from tags come last, as in a Picture
		if e.Spec.Implied {
			p.Links[e] = graph.StepID(e.Source.ID())
			continue
		}
		p.Links[e] = graph.LinkID(e.Source.ID(), counts[e.Source])
		counts[e.Source]++
	}
	return nil
}

func (p *Player) holds(name string) bool {
	if id, ok := strings.CutPrefix(name, clipOf); ok {
		return p.clipsDone(id)
	}
	return p.Holds[name]
}

func (p *Player) clipsDone(id string) bool {
	t, s := p.Machine.Tables(), p.tree.State(id)
	age := p.Machine.Age(t.ByID(id))
	for _, clip := range p.sheets.ClipsOf(s) {
		done := age >= t.TPS
		if sprite, ok := p.sheets.Play(clip); ok {
			sprite = spriteAt(sprite, age, t.TPS)
			done = sprite.Done()
		}
		if !done {
			return false
		}
	}
	return true
}

// Sprite returns the first clip of the machine's current state, or of the nearest around it that has one, as far as
// it has played. It returns false if there is none in the sheets.
func (p *Player) Sprite() (component.SpriteData, bool) {
	for active := p.Machine.Current(); active != nil; active = active.Parent {
		s := p.tree.State(active.ID())
		if s == nil { // it stands in for one that the game's code adds
			continue
		}
		if clips := p.sheets.ClipsOf(s); len(clips) > 0 {
			sprite, ok := p.sheets.Play(clips[0])
			return spriteAt(sprite, p.Machine.Age(active), p.Machine.Tables().TPS), ok
		}
	}
	return component.SpriteData{}, false
}

// Cooldown is an edge that has one, and the ticks for which it is still closed.
type Cooldown struct {
	Edge string // its ends
	Left int
}

// Cooldowns returns all the chart's cooldowns, whether they run or not.
func (p *Player) Cooldowns() (cooldowns []Cooldown) {
	for _, e := range p.Machine.Tables().Edges {
		if e.CooldownTicks == 0 {
			continue
		}
		from, to := "Any state", "(stays)"
		if e.Source.Parent != nil {
			from = e.Source.Name()
		}
		if e.Target != nil {
			to = e.Target.Name()
		}
		cooldowns = append(cooldowns, Cooldown{from + " → " + to, p.Machine.CooldownLeft(e)})
	}
	return cooldowns
}

// Follow carries on in an edited document, or starts afresh if the machine does not fit it.
// With ErrBroken the player keeps the chart that it had.
func (p *Player) Follow(d *chartdoc.Doc) error {
	saved, err := world.Save(p.Machine)
	if err := p.build(d); err != nil {
		return err
	}
	if err != nil || world.Load(p.Machine, saved, nil) != nil {
		p.note(false, "The edit made the machine start again")
		p.Machine.Begin()
	}
	return nil
}

// Tick runs one tick. An endless loop is logged and returned.
func (p *Player) Tick() error {
	p.Ticks++
	err := world.TickAlone(p.Machine)
	if err != nil {
		p.note(true, err.Error())
	}
	return err
}

// Ask sends an event, advances or jumps to a state, and logs a result that is no transition.
func (p *Player) Ask(kind machine.RequestKind, name string) {
	var res machine.Result
	p.Machine.Ask(&machine.Request{Kind: kind, Name: name, Force: kind == machine.Jump}, &res)
	if res.Reason != machine.None {
		p.note(res.Reason.Blocks(), res.String())
	}
}

// Set gives a prop a value.
func (p *Player) Set(prop string, value any) {
	if err := p.Machine.Set(prop, value); err != nil {
		p.note(true, err.Error())
	}
}

func (p *Player) note(bad bool, text string) {
	p.Log = append(p.Log[max(0, len(p.Log)-maxLog+1):], Line{p.Ticks, text, bad})
}

type observer struct{ *Player }

func (observer) Moved(*machine.Machine, *chart.State, bool) {}

func (observer) Refused(*machine.Machine, machine.RequestKind, string, machine.Result) {}

func (o observer) Took(_ *machine.Machine, t *chart.Transition, e *chart.Edge) {
	text := fmt.Sprintf("%s → %s", t.From.Name(), t.To.Name())
	switch {
	case t.From == nil:
		text = "Started in " + t.To.Name()
	case t.To == nil:
		text = "Stayed in " + t.From.Name()
	}
	if e != nil {
		if label := e.Label(); label != "" {
			text += "  •  " + label
		}
		if !slices.Contains(o.Taken, o.Links[e]) {
			o.Taken = append(o.Taken, o.Links[e])
		}
	}
	o.note(false, text)
}
