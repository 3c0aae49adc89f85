// Package chart has a chart as it is declared and as it is compiled, and the rules of
// statecharts as pure functions. It knows no machine, clock or world.
//
// A builder fills a [Spec], and [Compile] checks it and returns immutable [Tables].
// A set of active states is an [Active]. Each rule has one home:
//
//   - which edge is tried first: [Edge.Rank], and [Edge.Beats] between regions
//   - what a transition exits: [Course], from [Edge.CourseAfter] or [Active.Route]
//   - what it enters: [Entrance]
//   - which clip wins: [Active.ClipWinner]
package chart
