package draft

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

// Problem is an error or a warning, with what it concerns.
type Problem struct {
	State   string   // the id of the state, or of the edge's source; Root for the whole chart
	Edge    *EdgeRef // may be nil
	Where   string   // the state's path, the edge's ends, or ""
	Text    string
	Warning bool
}

// Problems returns the errors of a document, and then its warnings. With a game's code, they include unbound names.
func Problems(t *Tree, code *chartbuild.Code) (problems []Problem) {
	var built chartbuild.Result
	if code != nil {
		defer func() { // the game's code may not expect a half-made chart, and the work is not saved yet
			if fault := recover(); fault != nil {
				problems = []Problem{{Text: fmt.Sprint("building it panicked in the game's code: ", fault)}}
			}
		}()
		built = chartbuild.Build(t.Doc, *code, nil)
	} else {
		built = chartbuild.Sketch(t.Doc, nil)
	}
	all, refs := t.Refs(), map[*chartdoc.Edge]EdgeRef{}
	for _, ref := range all {
		refs[t.Edge(ref)] = ref
	}
	for _, found := range built.Problems {
		p := Problem{Text: t.reword(found), Warning: found.Warning}
		if found.File != "" && found.File != t.Doc.Root.File {
			p.Text += fmt.Sprintf(" (in %s:%d)", found.File, found.Line)
		}
		if ref, ok := refs[found.DocEdge]; ok {
			p = t.aboutEdge(ref, p)
			if code == nil && found.Misused != nil {
				p.Text = cmp.Or(t.undeclaredProp(ref), p.Text)
			}
		} else if s := found.DocState; s != nil {
			p.State, p.Where = s.ID, t.Path(s)
		}
		problems = append(problems, p)
	}
	problems = slices.Concat(problems, t.namesakes(all), t.misplacedTriggers(all))
	slices.SortStableFunc(problems, func(p, q Problem) int { return rank(p) - rank(q) })
	return problems
}

func rank(p Problem) int {
	if p.Warning {
		return 1
	}
	return 0
}

// placeInExpression ends an expression's error. The editor shows that text in a field beside the error.
var placeInExpression = regexp.MustCompile(`, at column \d+ of "(?:[^"\\]|\\.)*"`)

// fieldNames turns the keys that advice on a file speaks of into the labels of their fields in the inspector.
var fieldNames = strings.NewReplacer(
	`"if"`, "Only if", `"when"`, "When", `"after"`, "Delay", `"heldFor"`, "Held for", `"cooldown"`, "Cooldown", `"to"`, "Target",
	`"lockFor"`, "Lock for", `"tags"`, "Tags", `"tps"`, "Ticks a second", `"trail"`, "Trail",
)

// reword replaces advice on a file's keys with the way to do it in the editor, and drops columns.
func (t *Tree) reword(p chartbuild.Problem) string {
	cause := placeInExpression.ReplaceAllString(p.Text, "")
	cause = strings.Replace(cause, "it has On and ", "it has Event and ", 1)
	switch {
	case p.Advice == "":
		return cause
	case p.Key != "start" || p.DocState != nil && p.DocState.Kind == chartdoc.Parallel:
		return cause + "; " + fieldNames.Replace(p.Advice)
	case p.DocState != nil && p.DocState.IsHistory():
		return cause + "; choose its default"
	}
	return cause + "; right-click one of its states and choose Set as start state"
}

func (t *Tree) aboutEdge(ref EdgeRef, p Problem) Problem {
	from, to := t.Ends(ref)
	p.State, p.Edge, p.Where = ref.Source, &ref, from+" → "+to
	return p
}

// namesakes warns of edges of one name that lead from one state to different targets.
func (t *Tree) namesakes(refs []EdgeRef) (problems []Problem) {
	type key struct{ source, tag, name string }
	first, other := map[key]EdgeRef{}, map[key]EdgeRef{}
	refs = slices.DeleteFunc(slices.Clone(refs), func(ref EdgeRef) bool {
		return !named(t.Edge(ref)) || t.Edge(ref).Weight.Set // a draw among those of one name is what weights are for
	})
	keyOf := func(ref EdgeRef) key { return key{ref.Source, t.Edge(ref).Tag, t.Edge(ref).On} }
	for _, ref := range refs {
		if known, ok := first[keyOf(ref)]; !ok {
			first[keyOf(ref)] = ref
		} else if t.Edge(known).To != t.Edge(ref).To {
			other[keyOf(ref)] = ref
		}
	}
	for _, ref := range refs {
		k := keyOf(ref)
		rival, ok := other[k]
		if !ok {
			continue
		}
		if t.Edge(rival).To == t.Edge(ref).To {
			rival = first[k]
		}
		_, to := t.Ends(rival)
		text := fmt.Sprintf("the edge to %s is also named %q; Send takes the first that can be taken, and Take refuses both", to, k.name)
		if k.name == "" {
			text = fmt.Sprintf("the edge to %s has no name or trigger either, so Take refuses both; give one a trigger", to)
		}
		problems = append(problems, t.aboutEdge(ref, Problem{Text: text, Warning: true}))
	}
	return problems
}

// misplacedTriggers warns of events that are named like a time or a comparison, and that no game will send.
// A whole number passes, since fighting games call a dash 66.
func (t *Tree) misplacedTriggers(refs []EdgeRef) (problems []Problem) {
	for _, ref := range refs {
		event := t.Edge(ref).On
		var field string
		switch kind := ParseDelay(event).Kind; {
		case kind == chartdoc.DelayDuration && strings.HasSuffix(event, "s"), kind == chartdoc.DelayRandom:
			field = "Delay"
		case comparison.MatchString(event):
			field = "When"
		default:
			continue
		}
		text := fmt.Sprintf("it waits for the game to send an event named %q; if that is not meant, move the text from Event to %s", event, field)
		problems = append(problems, t.aboutEdge(ref, Problem{Text: text, Warning: true}))
	}
	return problems
}

var comparison = regexp.MustCompile(`\w ?(?:[<>]=? ?-?\d|[=!]=|&&|\|\|)`)
