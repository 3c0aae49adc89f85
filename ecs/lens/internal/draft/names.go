package draft

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

// Sort is a sort of name, in the word that the user sees.
type Sort string

// The sorts of name.
const (
	Events     Sort = "event"
	Props      Sort = "prop"
	Conditions Sort = "condition"
	Tags       Sort = "tag"
	Clips      Sort = "clip"
	SheetNames Sort = "sheet"
	Functions  Sort = "function"
	Components Sort = "component"
	States     Sort = "state"
)

// Names holds the names that a chart uses or could use, each with how often the chart does use it.
type Names map[Sort]map[string]int

// Name is a name with its sort.
type Name struct {
	Text string
	Sort Sort
}

// NamesOf gathers the names of a document, of the game's code if that is not nil, and of the sheets.
func NamesOf(t *Tree, code *chartbuild.Code, sheets Sheets) Names {
	n := Names{}
	for _, p := range t.Doc.Props {
		n.add(Props, 0, p.Name)
	}
	for _, s := range everyState(t.Doc) {
		n.addState(s, sheets)
	}
	for _, e := range t.Doc.Edges() {
		n.add(Events, 1, e.On)
		n.add(Tags, 1, e.Tag)
		n.add(Functions, 1, e.Accepts)
		n.add(Functions, 1, e.Do...)
		if e.After.Kind == chartdoc.DelayFunc {
			n.add(Functions, 1, e.After.Text)
		}
	}
	t.eachMention(func(ref EdgeRef, m mention) string {
		if n.Has(Props, m.name) && !m.isState && !t.isAlias(ref, m) {
			n.add(Props, 1, m.name)
		} else if !m.isState {
			n.add(Conditions, 1, m.name)
		}
		return ""
	})
	for sprite, sheet := range sheets {
		n.add(Components, 0, sprite)
		n.add(Clips, 0, sheet.Clips()...)
	}
	if code != nil {
		for name, binding := range code.Bindings {
			n.add(sortOfBinding(binding), 0, name)
		}
	}
	return n
}

func (n Names) addState(s *chartdoc.State, sheets Sheets) {
	n.add(States, 0, s.Name)
	n.add(Tags, 1, s.Tags...)
	n.add(Components, 1, s.Owns...)
	n.add(Conditions, 1, slices.Concat(s.EnterGuards, s.ExitGuards, s.DoneWhen)...)
	n.add(Functions, 1, slices.Concat(s.Handlers[:]...)...)
	for _, c := range s.Conditions {
		n.add(Conditions, 0, c.Name, c.Func)
	}
	for _, clip := range s.Clips {
		n.add(Components, 1, clip.Sprite)
		n.add(Functions, 1, clip.Choose)
		n.add(SheetNames, 1, clip.Sheet)
		if sheets.For(clip) == nil { // or a misspelt clip would be offered again
			n.add(Clips, 1, clip.Name)
		}
	}
}

func sortOfBinding(binding any) Sort {
	switch binding.(type) {
	case func(*component.Machine) bool:
		return Conditions
	case donburi.IComponentType:
		return Components
	case *component.Sheet:
		return SheetNames
	}
	return Functions
}

func (n Names) add(sort Sort, uses int, names ...string) {
	if n[sort] == nil {
		n[sort] = map[string]int{}
	}
	for _, name := range names {
		if name != "" {
			n[sort][name] += uses
		}
	}
}

// Has reports whether there is a name of that sort.
func (n Names) Has(sort Sort, name string) bool {
	_, found := n[sort][name]
	return found
}

// Sorted returns the names of one sort.
func (n Names) Sorted(sort Sort) []string { return slices.Sorted(maps.Keys(n[sort])) }

// Matching returns the names of some sorts that contain a word, in any letter case: the word itself first, and
// then those that begin with it.
func (n Names) Matching(word string, sorts ...Sort) []Name {
	var same, begin, contain []Name
	for _, sort := range sorts {
		for _, name := range n.Sorted(sort) {
			switch at := strings.Index(strings.ToLower(name), strings.ToLower(word)); {
			case name == word:
				same = append(same, Name{name, sort})
			case at == 0:
				begin = append(begin, Name{name, sort})
			case at > 0:
				contain = append(contain, Name{name, sort})
			}
		}
	}
	return slices.Concat(same, begin, contain)
}

var (
	openStateCall = regexp.MustCompile(`\b(?:` + strings.Join(stateCalls, "|") + `)\(\s*"([^"]*)$`)
	lastWord      = regexp.MustCompile(`[\pL\pN_]*$`)
)

// Complete returns the word that ends some text, and the names of those sorts that it could become.
// Where props may stand the text is an expression, and elsewhere a list with commas.
func (n Names) Complete(before string, sorts ...Sort) (word string, names []Name) {
	if !slices.Contains(sorts, Props) {
		word = strings.TrimLeft(before[strings.LastIndexAny(before, ",=")+1:], " ")
		return word, n.Matching(word, sorts...)
	}
	if call := openStateCall.FindStringSubmatch(before); call != nil {
		return call[1], n.Matching(call[1], States)
	}
	word = lastWord.FindString(before)
	if inQuotes := strings.Count(before, `"`)%2 == 1; inQuotes || before != "" && !namePattern.MatchString(word) {
		return "", nil
	}
	if word != before { // an event stands first or not at all
		sorts = slices.DeleteFunc(slices.Clone(sorts), func(s Sort) bool { return s == Events })
	}
	return word, n.Matching(word, sorts...)
}
