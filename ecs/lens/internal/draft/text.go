package draft

import (
	"fmt"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// ParseNames reads names with commas between them.
func ParseNames(text string) (names []string) {
	for name := range strings.SplitSeq(text, ",") {
		name = strings.TrimSpace(name)
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

// ReplaceNames edits a list of which the user saw only some names. If those were all of it, it becomes what was typed.
// Otherwise it keeps its order, loses the names that were taken out and gains the new ones.
func ReplaceNames(list, seen, typed []string) []string {
	if slices.Equal(list, seen) {
		return typed
	}
	list = slices.DeleteFunc(list, func(name string) bool { return slices.Contains(seen, name) && !slices.Contains(typed, name) })
	for _, name := range typed {
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}

// ParseWhole reads a whole number. No text is 0.
func ParseWhole(text string) (int, error) {
	if text == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number", text)
	}
	return n, nil
}

// ParseNumber reads a finite number. No text is 0.
func ParseNumber(text string) (float64, error) {
	if text == "" {
		return 0, nil
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		return 0, fmt.Errorf("%q is not a number such as 1.5", text)
	}
	return f, nil
}

// ParseDelay reads ticks (12), a duration (1.5s), a random delay (30..90), a bound function (breath()) or else an expression.
func ParseDelay(text string) chartdoc.Delay {
	if text == "" {
		return chartdoc.Delay{}
	}
	if span, err := ParseSpan(text); err == nil && span.Duration != 0 {
		return chartdoc.Delay{Kind: chartdoc.DelayDuration, Duration: span.Duration}
	} else if err == nil {
		return chartdoc.Delay{Kind: chartdoc.DelayTicks, Ticks: span.Ticks}
	}
	if least, most, ok := strings.Cut(text, ".."); ok && least != "" && most != "" {
		from, fromErr := ParseSpan(strings.TrimSpace(least))
		to, toErr := ParseSpan(strings.TrimSpace(most))
		if fromErr == nil && toErr == nil {
			return chartdoc.Delay{Kind: chartdoc.DelayRandom, Min: from, Max: to}
		}
	}
	if name, ok := strings.CutSuffix(text, "()"); ok && token.IsIdentifier(name) {
		return chartdoc.Delay{Kind: chartdoc.DelayFunc, Text: name}
	}
	return chartdoc.Delay{Kind: chartdoc.DelayExpr, Text: text}
}

// ParseValue reads a prop's value, of the same type as like.
func ParseValue(text string, like any) (any, error) {
	switch like.(type) {
	case bool:
		b, err := strconv.ParseBool(text)
		if err != nil {
			return false, fmt.Errorf("%q is neither true nor false", text)
		}
		return b, nil
	case int:
		return ParseWhole(text)
	case float64:
		return ParseNumber(text)
	}
	return text, nil
}

// ParseConditions reads a state's own names for conditions, as in "ready = in_reach, tired = low_hp".
func ParseConditions(text string) (conditions []chartdoc.Condition) {
	for _, pair := range ParseNames(text) {
		name, function, found := strings.Cut(pair, "=")
		if !found {
			function = name
		}
		conditions = append(conditions, chartdoc.Condition{Name: strings.TrimSpace(name), Func: strings.TrimSpace(function)})
	}
	return conditions
}

// ConditionsText writes conditions as ParseConditions reads them.
func ConditionsText(conditions []chartdoc.Condition) string {
	pairs := make([]string, len(conditions))
	for i, c := range conditions {
		pairs[i] = c.Name + " = " + c.Func
	}
	return strings.Join(pairs, ", ")
}

// AddProp adds a whole-number prop with a free name.
func AddProp(d *chartdoc.Doc) error {
	for n := len(d.Props) + 1; ; n++ {
		name := "prop" + strconv.Itoa(n)
		if !slices.ContainsFunc(d.Props, func(p chartdoc.Prop) bool { return p.Name == name }) {
			d.Props = append(d.Props, chartdoc.Prop{Name: name, Value: 0})
			return nil
		}
	}
}
