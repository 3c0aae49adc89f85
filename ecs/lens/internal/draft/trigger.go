package draft

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// Trigger is all that says when an edge is taken, which one line of text can give.
type Trigger struct {
	On, When, If  string
	After         chartdoc.Delay
	HeldFor       chartdoc.Span
	Always, AtEnd bool
}

// TriggerOf returns the trigger of an edge.
func TriggerOf(e *chartdoc.Edge) Trigger {
	return Trigger{e.On, e.When, e.If, e.After, e.HeldFor, e.Always, e.AtEnd}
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
	add(t.HeldFor != chartdoc.Span{}, "for "+t.HeldFor.String())
	add(t.After.Kind != chartdoc.NoDelay, "after "+t.After.String())
	add(t.AtEnd, "at end")
	add(t.If != "", "if "+t.If)
	return strings.Join(parts, " ")
}

var triggerWords = []string{"on", "when", "if", "after", "always", "at end"}

var (
	// nearDelay is a number that was surely meant as a time, such as 1.5, 1,5s, 30-90 or 2 min. A fighter's 2K is not.
	nearDelay = regexp.MustCompile(`(?i)^(?:\d*[.,]\d.*|\d+ ?(?:-|\.\.|to) ?\d.*|\d+\.+|\d+ (?:s|ms|min|mins|minutes?))$`)
	// arithmetic begins with a name and an operator that gives a number.
	arithmetic = regexp.MustCompile(`^([\pL_][\pL\pN_]*) ?[-+*/%][^!<>=&|]*$`)
	heldFor    = regexp.MustCompile(`^(.*\S) for ([\d.][^"']*)$`)
)

const delayAdvice = "type ticks (90), a time (1.5s) or a range (30..90)"

// TypedDelay is ParseDelay for what a user types. It refuses text such as 1.5 or 30-90, which as an expression
// would wait for a tick or two, or not at all.
func TypedDelay(text string) (chartdoc.Delay, error) {
	delay := ParseDelay(text)
	if delay.Kind == chartdoc.DelayExpr && nearDelay.MatchString(text) && !strings.ContainsAny(text, "+*/(") {
		return chartdoc.Delay{}, fmt.Errorf("%q is no delay; %s", text, delayAdvice)
	}
	return delay, nil
}

// ParseTrigger reads what String writes. Text before any of its words is taken for what it looks like, by the
// chart's names: an event that the chart has, a delay such as 2s, a condition, or else a new event.
// It refuses what looks like a delay and is none, which would otherwise become an event that is never sent.
func ParseTrigger(text string, names Names) (t Trigger, err error) {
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
			t.After, err = TypedDelay(rest)
			if err != nil {
				return t, err
			}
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
	case arithmetic.MatchString(bare) && names.Has(Props, arithmetic.FindStringSubmatch(bare)[1]):
		t.After = delay
	case isCondition(heldFor.ReplaceAllString(bare, "$1"), names):
		t.When = bare
	case nearDelay.MatchString(bare):
		return t, fmt.Errorf("%q is no delay; %s, or on %s for an event", bare, delayAdvice, bare)
	default:
		t.On = bare
	}
	if held := heldFor.FindStringSubmatch(t.When); held != nil {
		t.When = held[1]
		t.HeldFor, err = ParseSpan(held[2])
	}
	return t, err
}

func isCondition(text string, names Names) bool {
	return names.Has(Conditions, text) || names.Has(Props, text) || strings.ContainsAny(text, `!<>=&|("`) || hasLogic(text)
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
		e.When, e.If, e.After, e.HeldFor = t.When, t.If, t.After, t.HeldFor
		e.Always, e.AtEnd = t.Always, t.AtEnd
		return nil
	}), RenameEdge(ref, t.On))
}

// TypeTrigger gives an edge the trigger that ParseTrigger reads in text.
func TypeTrigger(ref EdgeRef, text string, names Names) Command {
	return func(d *chartdoc.Doc) error {
		t, err := ParseTrigger(text, names)
		if err != nil {
			return err
		}
		return SetTrigger(ref, t)(d)
	}
}
