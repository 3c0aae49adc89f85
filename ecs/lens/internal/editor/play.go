package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
)

const flashFrames = 45

// play is all the state of playing, so that stopping leaves none.
type play struct {
	*draft.Player
	running    bool
	stale      bool // the document has errors, so the machine is of an earlier one
	inspecting bool // the side panel shows the inspector
	flashes    map[string]float64
	last       time.Time // of the last frame
	due        float64   // ticks that the time since has earned
}

func (e *Editor) togglePlay() {
	if e.play != nil {
		e.play = nil
		return
	}
	e.selectStates()
	e.startPlay(true)
}

func (e *Editor) startPlay(running bool) {
	player, err := draft.Play(e.file.Doc(), e.sheets)
	if err != nil {
		e.say(true, err.Error())
		return
	}
	e.play = &play{Player: player, running: running, flashes: map[string]float64{}, last: time.Now()}
}

func (e *Editor) followInPlay() {
	if p := e.play; p != nil {
		p.stale = p.Follow(e.tree.Doc) != nil
		clear(p.flashes)
	}
}

func (e *Editor) runPlay() {
	p := e.play
	if p == nil {
		return
	}
	// The chart's own rate counts, not the window's. Time in which the editor was hidden is dropped.
	if p.running {
		p.due += min(min(time.Since(p.last).Seconds(), 0.25)*float64(p.Machine.Tables().TPS), 100)
	}
	for p.last = time.Now(); p.running && p.due >= 1; p.due-- {
		p.running = p.Tick() == nil
	}
	for id := range p.flashes {
		p.flashes[id] -= 1.0 / flashFrames
		if p.flashes[id] <= 0 {
			delete(p.flashes, id)
		}
	}
	for _, id := range p.Taken {
		p.flashes[id] = 1
	}
	p.Taken = nil
}

func (p *play) mark(marks canvas.Marks) {
	for s := range p.Machine.Active().All() {
		if s.Parent != nil {
			marks.Nodes[s.ID()] = canvas.NodeMark{Strong: true}
		}
	}
	for e, id := range p.Links {
		mark := canvas.LinkMark{Flash: p.flashes[id]}
		if p.Machine.IsIn(e.Source) {
			mark.Strong = e.Source.Parent != nil && p.Machine.CooldownLeft(e) == 0
			if delay, ok := p.Machine.Delay(e); ok {
				mark.Progress = max(0.01, float64(delay.Total-delay.Remaining)/float64(max(1, delay.Total)))
			}
		}
		if mark != (canvas.LinkMark{}) && !p.stale {
			marks.Links[id] = mark
		}
	}
}

func (e *Editor) showPlay(c *ui.Column) {
	u, p := e.u, e.play
	e.showClock(c.Control())
	var leaves []string
	for s := range p.Machine.Leaves() {
		leaves = append(leaves, s.Path())
	}
	c.Row(6)
	r := c.Row(20)
	u.Label(r.CutRight(76), "tick "+canvas.Count(p.Ticks), paint.Style{Size: 12, Color: paint.Muted, Align: paint.Right})
	if len(leaves) == 0 {
		u.Label(r, "In no state; right-click one to jump", paint.Style{Color: paint.Muted})
	} else {
		u.Label(r, "In "+strings.Join(leaves, ", "), paint.Style{Font: paint.Bold, Color: paint.Live})
	}
	if p.stale {
		c.Text("The chart has errors, so this is its last version without.", paint.Style{Size: 12, Color: paint.Warning})
	}
	if sprite, ok := p.Sprite(); ok {
		e.showSprite(c, sprite)
	} else if len(e.sheets) > 0 {
		c.Row(previewHeight) // or the buttons below would jump at each change of state
	}
	e.showEvents(c)
	if len(p.Conditions) > 0 {
		c.Heading("Conditions")
	}
	for _, name := range p.Conditions {
		if u.Check("play/if/"+name, c.Row(ui.RowHeight), name, p.Holds[name]) {
			p.Holds[name] = !p.Holds[name]
		}
	}
	e.showProps(c)
	e.showCooldowns(c)
	c.Heading("Log")
	for _, line := range slices.Backward(p.Log) {
		r, style := c.Row(18), paint.Style{Size: 12, Color: paint.Muted}
		if line.Bad {
			style.Color = paint.Danger
		}
		u.Label(r.CutLeft(40), strconv.Itoa(line.Tick), aside())
		u.Label(r, sentence(line.Text), style)
	}
}

func (e *Editor) showClock(r geom.Rect) {
	u, p := e.u, e.play
	run := ui.Look{Text: "Run", Icon: paint.IconPlay, Tip: "Tick at the chart's own rate"}
	if p.running {
		run = ui.Look{Text: "Pause", Icon: paint.IconPause, On: true}
	}
	if u.Button("play/run", r.CutLeft(76), run) {
		p.running = !p.running
	}
	r.CutLeft(4)
	for _, step := range []struct {
		ui.Look
		ticks int
	}{{ui.Look{Text: "Step", Icon: paint.IconStep, Tip: "Run one tick"}, 1}, {ui.Look{Text: "+10", Tip: "Run ten ticks"}, 10}} {
		if u.ButtonLeft("play/"+step.Text, &r, step.Look) {
			p.running = false
			for range step.ticks {
				if p.Tick() != nil {
					break
				}
			}
		}
	}
	if u.ButtonLeft("play/restart", &r, ui.Look{Text: "Restart", Tip: "Start afresh, paused at tick 0"}) {
		e.startPlay(false)
	}
}

// showEvents shows a button for each event, lit if an active state has an edge for it that is not cooling down.
func (e *Editor) showEvents(c *ui.Column) {
	u, p := e.u, e.play
	heard, names := map[string]bool{}, []string(nil)
	for _, edge := range p.Machine.Tables().Edges {
		if edge.Event != "" || edge.When == nil && edge.Delay == nil && !edge.Always && !edge.AtEnd {
			if _, known := heard[edge.Event]; !known {
				names = append(names, edge.Event)
			}
			heard[edge.Event] = heard[edge.Event] || p.Machine.IsIn(edge.Source) && p.Machine.CooldownLeft(edge) == 0
		}
	}
	if len(names) > 0 {
		c.Heading("Send")
	}
	var row geom.Rect
	for _, name := range names {
		look, kind := ui.Look{Text: name, Color: paint.Faint}, machine.Send
		if name == "" {
			look.Text, look.Tip, kind = "(advance)", "Take an edge that has no trigger", machine.Advance
		}
		if heard[name] {
			look.Color = paint.Live
		}
		if u.ButtonWidth(look) > row.W {
			row = c.Control()
		}
		if u.ButtonLeft("play/send/"+name, &row, look) {
			p.Ask(kind, name)
		}
	}
}

func (e *Editor) showProps(c *ui.Column) {
	u, p := e.u, e.play
	for i, prop := range p.Machine.Tables().Props {
		if i == 0 {
			c.Heading("Props")
		}
		id, r, value := "play/prop/"+prop.Name, c.Labelled(prop.Name), p.Machine.Prop(&p.Machine.Tables().Props[i]).Any()
		if on, ok := value.(bool); ok {
			if u.Check(id, r, fmt.Sprint(on), on) {
				p.Set(prop.Name, !on)
			}
			continue
		}
		u.Field(id, r, ui.Field{Value: fmt.Sprint(value), Commit: func(text string) {
			if next, err := draft.ParseValue(strings.TrimSpace(text), value); err != nil {
				e.say(true, err.Error())
			} else {
				p.Set(prop.Name, next)
			}
		}})
	}
}

// showCooldowns shows how long each edge that has a cooldown is still closed.
func (e *Editor) showCooldowns(c *ui.Column) {
	for i, cooldown := range e.play.Cooldowns() {
		if i == 0 {
			c.Heading("Cooldowns")
		}
		r, text, style := c.Row(20), "ready", paint.Style{Size: 12, Color: paint.Live, Align: paint.Right}
		if cooldown.Left > 0 {
			text, style.Color = count(cooldown.Left, "tick"), paint.Warning
		}
		e.u.Label(r.CutRight(76), text, style)
		e.u.Label(r, cooldown.Edge, paint.Style{Size: 12, Color: paint.Muted})
	}
}
