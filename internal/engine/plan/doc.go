// Package plan works out once what a crowd of machines would each work out in every tick.
// It calls none of the game's functions, and knows no machine or world.
//
// A [Config] is a set of active states, with what a tick in them needs. Its [Choices] are
// the edges that one trigger can take there, and a [Plan] is what taking one does. A [Store]
// makes all three at first use and keeps them, as a lazy DFA keeps its states. It also keeps
// the plan of a few regions that move at once, and that of each way back to a history.
//
// A store is bounded. Past the bound a machine gets a loose Config, which says only what
// kinds of work it needs. For such a machine, and for the other steps that depend on more than
// the active states, the same functions fill Choices and Plans that the caller owns.
package plan
