package chartbuild

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
)

// A namer makes up names for bindings, unlike each other and those that the chart has.
type namer struct {
	uses       map[string]int
	components map[donburi.IComponentType]string
}

func newNamer(t *chart.Tables) *namer {
	n := &namer{map[string]int{}, map[donburi.IComponentType]string{}}
	for _, p := range t.Props {
		n.uses[p.Name] = 1
	}
	for _, s := range t.States() {
		for _, list := range [][]chart.Condition{s.Spec.Conditions, s.Spec.Guards, s.Spec.EnterGuards} {
			for _, c := range list {
				n.uses[c.Text] = 1
			}
		}
	}
	return n
}

// fresh joins words into a new identifier, such as Hurt_enter or Hurt_enter2.
func (n *namer) fresh(words ...string) string {
	base := identifier(strings.Join(words, "_"))
	name := base
	for n.uses[name] > 0 {
		n.uses[base]++
		name = fmt.Sprint(base, n.uses[base])
	}
	n.uses[name] = 1
	return name
}

func (n *namer) several(count int, words ...string) (names []string) {
	for range count {
		names = append(names, n.fresh(words...))
	}
	return names
}

func (n *namer) component(c donburi.IComponentType) string {
	if n.components[c] == "" {
		n.components[c] = n.fresh(cmp.Or(c.Name(), "component"))
	}
	return n.components[c]
}

func ownerName(s *chart.State) string { return cmp.Or(s.Name(), "root") }

// identifier makes text fit to be a name in an expression.
func identifier(text string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}, text)
	if strings.IndexFunc(name, unicode.IsDigit) == 0 {
		return "_" + name
	}
	return name
}
