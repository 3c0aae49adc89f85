package draft

import (
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// Trigger is all that says when an edge is taken, which one line of text can give.
type Trigger struct {
	On, When, If  string
	After         chartdoc.Delay
	Always, AtEnd bool
}

// TriggerOf returns the trigger of an edge.
func TriggerOf(e *chartdoc.Edge) Trigger {
	return Trigger{e.On, e.When, e.If, e.After, e.Always, e.AtEnd}
}

// String writes a trigger as its arrow's label does, as in "hit after 2s if hp > 0".
func (t Trigger) String() string {
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(t.On != "", t.On)
	add(t.Always, "always")
	add(t.When != "", "when "+t.When)
	add(t.After.Kind != chartdoc.NoDelay, "after "+DelayText(t.After))
	add(t.AtEnd, "at end")
	add(t.If != "", "if "+t.If)
	return strings.Join(parts, " ")
}

var triggerWords = []string{"on", "when", "if", "after", "always", "at end"}

// ParseTrigger reads what String writes. Text before any of its words is taken for what it looks like, by the
// chart's names: an event that the chart has, a delay such as 2s, a condition, or else a new event.
func ParseTrigger(text string, names Names) (t Trigger) {
	clauses := splitClauses(text)
	for word, rest := range clauses {
		switch word {
		case "on":
			t.On = rest
		case "when":
			t.When = rest
		case "if":
			t.If = rest
		case "after":
			t.After = ParseDelay(rest)
		case "always":
			t.Always = true
		case "at end":
			t.AtEnd = true
		}
	}
	bare := clauses[""]
	switch delay := ParseDelay(bare); {
	case bare == "":
	case names.Has(Events, bare):
		t.On = bare
	case delay.Kind != chartdoc.DelayExpr:
		t.After = delay
	case names.Has(Conditions, bare), names.Has(Props, bare), strings.ContainsAny(bare, `!<>=&|("`), hasLogic(bare):
		t.When = bare
	default:
		t.On = bare
	}
	return t
}

func hasLogic(text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return word == "and" || word == "or" || word == "not" })
}

// splitClauses returns the text that follows each of the trigger words, and under "" that before the first.
func splitClauses(text string) map[string]string {
	clauses, word, start := map[string]string{}, "", 0
	for _, at := range tokenPattern.FindAllStringIndex(text, -1) {
		if at[0] < start || at[0] > 0 && text[at[0]-1] != ' ' {
			continue
		}
		for _, next := range triggerWords {
			if strings.HasPrefix(strings.ToLower(text[at[0]:])+" ", next+" ") && (next != "on" || at[0] == 0) {
				clauses[word] = strings.TrimSpace(text[start:at[0]])
				word, start = next, at[0]+len(next)
			}
		}
	}
	clauses[word] = strings.TrimSpace(text[start:])
	return clauses
}

// SetTrigger gives an edge a trigger in place of its own. It refuses a name that another edge the same way has.
func SetTrigger(ref EdgeRef, t Trigger) Command {
	return All(ChangeEdge(ref, func(e *chartdoc.Edge) error {
		e.When, e.If, e.After, e.Always, e.AtEnd = t.When, t.If, t.After, t.Always, t.AtEnd
		return nil
	}), RenameEdge(ref, t.On))
}
