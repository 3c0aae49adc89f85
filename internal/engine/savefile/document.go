package savefile

import "encoding/json"

// saved is a snapshot by state id.
type saved struct {
	Version int    `json:"version"`
	Chart   string `json:"chart"`
	Shape   string `json:"shape"` // of the chart's tree, to tell damage from a later chart

	Started    bool `json:"started"`
	Despawning bool `json:"despawning,omitempty"`
	savedStates
	Latest   string      `json:"latest,omitempty"` // the state that was entered last
	StopData *savedValue `json:"stopData,omitempty"`
	Previous string      `json:"previous,omitempty"`

	Histories []savedHistory    `json:"histories,omitempty"`
	Stack     []savedStates     `json:"stack,omitempty"`
	Locks     []savedLock       `json:"locks,omitempty"`
	Queue     *savedWait        `json:"queue,omitempty"`
	Buffers   []savedWait       `json:"buffers,omitempty"`
	Props     []savedProp       `json:"props,omitempty"`
	Trail     []savedTransition `json:"trail,omitempty"`

	Sprites []string `json:"sprites,omitempty"` // the components that it drives

	Paused bool    `json:"paused,omitempty"`
	Frozen int     `json:"frozen,omitempty"`
	Scale  float64 `json:"scale"`
	Credit float64 `json:"credit,omitempty"`

	// These, a buffer's later readings and the timer of a HeldFor came with version 2.
	Cooldowns []savedCooldown `json:"cooldowns,omitempty"`
	Generator []byte          `json:"generator,omitempty"` // as math/rand/v2 marshals a PCG
	Marks     []savedLock     `json:"marks,omitempty"`
}

// cooldownName names an edge among those that have a cooldown.
type cooldownName struct {
	savedEdge
	Tag string `json:"tag,omitempty"` // in place of From, for an edge from a tag
}

type savedCooldown struct {
	cooldownName
	Total     int32 `json:"total"`
	Remaining int32 `json:"remaining"`
}

// savedStates begins with the root, whose id is empty, unless it is of a history.
type savedStates struct {
	States []savedState `json:"states"`
	Timers []savedTimer `json:"timers,omitempty"`
}

type savedState struct {
	ID    string      `json:"id"`
	Age   uint32      `json:"age,omitempty"`
	Data  *savedValue `json:"data,omitempty"`
	Shown bool        `json:"shown,omitempty"`
}

type savedHistory struct {
	ID string `json:"id"`
	savedStates
}

// savedEdge names a delayed edge so that it survives the reordering of others.
type savedEdge struct {
	From  string `json:"from"`
	To    string `json:"to,omitempty"`
	Event string `json:"event,omitempty"`
	Nth   int    `json:"nth,omitempty"` // among those alike in the above
}

type savedTimer struct {
	savedEdge
	Over      bool        `json:"over,omitempty"` // it has fired or been cancelled in this stay
	Total     int32       `json:"total,omitempty"`
	Remaining int32       `json:"remaining,omitempty"`
	Data      *savedValue `json:"data,omitempty"`
	Forced    bool        `json:"forced,omitempty"`
}

type savedLock struct {
	State string `json:"state"`
	Name  string `json:"name"`
}

type savedWait struct {
	Name   string      `json:"name"` // a state's id, or an event
	Tries  int         `json:"tries"`
	Data   *savedValue `json:"data,omitempty"`
	Forced bool        `json:"forced,omitempty"`
	Heard  bool        `json:"heard,omitempty"`
	Later  []string    `json:"later,omitempty"` // the further readings of a buffer
}

type savedProp struct {
	Name string `json:"name"`
	savedValue
}

type savedTransition struct {
	From      string      `json:"from,omitempty"`
	To        string      `json:"to,omitempty"`
	Requested string      `json:"requested,omitempty"`
	Event     string      `json:"event,omitempty"`
	Data      *savedValue `json:"data,omitempty"`
	Cause     string      `json:"cause"`
	Forced    bool        `json:"forced,omitempty"`
	Redirects int         `json:"redirects,omitempty"`
}

// savedValue is a payload or prop: as JSON in a save, and as itself in memory.
type savedValue struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
	value any
}
