package component_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

// hero has the regions Body and Shield in Alive, and the state Dead beside that.
type hero struct {
	root, alive, dead                  *state
	body, idle, hurt, shield, down, up *state
}

// warningsAbout returns the warnings with some words in them, for a hero that has been given edges.
func warningsAbout(words string, declare func(hero)) (found []string) {
	b := component.NewChart("hero")
	h := hero{root: b.Root(), alive: b.Parallel("Alive"), dead: b.State("Dead")}
	h.body, h.shield = h.alive.State("Body"), h.alive.State("Shield")
	h.idle, h.hurt, h.down, h.up = h.body.State("Idle"), h.body.State("Hurt"), h.shield.State("Down"), h.shield.State("Up")
	declare(h)
	for _, warning := range b.MustBuild().Warnings() {
		if strings.Contains(warning, words) {
			found = append(found, warning)
		}
	}
	return found
}

func TestEdgeThatRestartsOtherRegionsIsWarnedOf(t *testing.T) {
	for name, c := range map[string]struct {
		declare func(hero)
		warned  bool
	}{
		"from the parallel":        {func(h hero) { h.alive.To(h.hurt).On("hit") }, true},
		"to a region":              {func(h hero) { h.alive.To(h.body).After(9) }, true},
		"across regions":           {func(h hero) { h.up.To(h.hurt).On("hit") }, true},
		"a region's loop":          {func(h hero) { h.body.To(h.body).On("hit").Reenter() }, true},
		"said to be meant":         {func(h hero) { h.alive.To(h.hurt).On("hit").Reenter() }, false},
		"the parallel's loop":      {func(h hero) { h.alive.To(h.alive).On("hit") }, false},
		"from the region":          {func(h hero) { h.body.To(h.hurt).On("hit") }, false},
		"from outside":             {func(h hero) { h.dead.To(h.hurt).On("revive") }, false},
		"from anywhere":            {func(h hero) { h.root.To(h.hurt).On("respawn") }, false},
		"to the history of it all": {func(h hero) { h.alive.To(h.alive.DeepHistory("Again").StartAt(h.body)).On("hit") }, false},
	} {
		assert.Equal(t, c.warned, len(warningsAbout("restarts", c.declare)) == 1, name)
	}
	assert.Equal(t, []string{`stance: chart "hero": ` + "edge Alive → Alive/Body/Hurt: it leaves all of Alive, and so restarts the regions beside Body; " +
		"start it at Alive/Body, or mark it Reenter if that is meant"}, warningsAbout("restarts", func(h hero) { h.alive.To(h.hurt).On("hit") }))
}

func TestEdgeThatAlwaysLosesToAnEarlierRegionIsWarnedOf(t *testing.T) {
	for name, c := range map[string]struct {
		declare func(hero)
		warned  bool
	}{
		"both leave":           {func(h hero) { h.body.To(h.dead).On("hit"); h.up.To(h.dead).On("hit") }, true},
		"the earlier leaves":   {func(h hero) { h.body.To(h.dead).On("hit"); h.up.To(h.down).On("hit") }, true},
		"the later leaves":     {func(h hero) { h.body.To(h.hurt).On("hit"); h.up.To(h.dead).On("hit") }, true},
		"each child has one":   {func(h hero) { h.idle.To(h.hurt).On("hit"); h.hurt.To(h.dead).On("hit"); h.up.To(h.dead).On("hit") }, true},
		"by Always":            {func(h hero) { h.body.To(h.dead).Always(); h.up.To(h.dead).Always() }, true},
		"neither leaves":       {func(h hero) { h.body.To(h.hurt).On("hit"); h.up.To(h.down).On("hit") }, false},
		"one child has one":    {func(h hero) { h.idle.To(h.dead).On("hit"); h.up.To(h.dead).On("hit") }, false},
		"a condition":          {func(h hero) { h.body.To(h.dead).On("hit").IfFunc(never); h.up.To(h.dead).On("hit") }, false},
		"a priority":           {func(h hero) { h.body.To(h.dead).On("hit"); h.up.To(h.dead).On("hit").Priority(1) }, false},
		"forced past a lock":   {func(h hero) { h.body.To(h.dead).On("hit"); h.up.To(h.dead).On("hit").Force() }, false},
		"the later only stays": {func(h hero) { h.body.To(h.dead).On("hit"); h.up.Stay().On("hit") }, false},
		"a child may stay":     {func(h hero) { h.body.To(h.dead).On("hit"); h.hurt.Stay().On("hit"); h.up.To(h.dead).On("hit") }, false},
	} {
		assert.Equal(t, c.warned, len(warningsAbout("always loses", c.declare)) == 1, name)
	}
}

func TestMisspeltTagIsLoggedOnceAndThenCostsNothing(t *testing.T) {
	log := captureLog(t)
	b, _, next, _ := abc()
	next.Tag("grounded")
	m, _ := started(t, b)
	assert.Equal(t, []bool{false, true, false}, []bool{m.HasTag("grounded"), m.KnowsTag("grounded"), m.KnowsTag("wet")})
	assert.Empty(t, log.String())
	assert.Zero(t, testing.AllocsPerRun(10, func() { m.HasTag("gruonded") }))
	assert.Regexp(t, `^[^\n]*unknown tag .*gruonded.*did you mean .*grounded[^\n]*\n$`, log.String())
}

func TestWrongPayloadOfARequestThatWasPendingIsLogged(t *testing.T) {
	wrong := component.Data("hard")
	for name, ask := range map[string]func(a *state){
		"Buffer":        func(a *state) { a.Update(func(m *machine) { m.Buffer("hit", 3, wrong) }) },
		"BufferFirstOf": func(a *state) { a.Update(func(m *machine) { m.BufferFirstOf([]string{"hit", "other"}, 3, wrong) }) },
		"Send in Enter": func(a *state) { a.Enter(inChange(func(m *machine) { m.Send("hit", wrong) })) },
	} {
		log := captureLog(t)
		b, a, hurt, c := abc()
		a.To(component.EnterWith(hurt, func(*machine, int) {})).On("hit")
		c.To(a).On("other")
		ask(a)
		m, _ := started(t, b)
		tick(t, m, 5)
		assert.True(t, m.In("A"), name)
		assert.Regexp(t, `^[^\n]*hit.*B takes int, not string[^\n]*\n$`, log.String(), name)
	}
}

func TestWeightsOnRandomDelaysAreWarnedOf(t *testing.T) {
	const words = "whatever the weights"
	assert.Len(t, warningsAbout(words, func(h hero) { h.idle.To(h.hurt).AfterBetween(20, 50).Weight(9) }), 1)
	assert.Empty(t, warningsAbout(words, func(h hero) { h.idle.To(h.hurt).After(20).Weight(9) }))
	assert.Empty(t, warningsAbout(words, func(h hero) { h.idle.To(h.hurt).On("hit").AfterBetween(20, 50).Weight(9) }))
}
