// Package world joins machines to a donburi world: the roster and its passes, scenes, the
// delivery of notices, components that states own, sprites, snapshots and reloads.
// It does not know how a step is chosen.
//
// A [Runtime] is the inside of a plugin, and each scene that a push has covered has one more. For each
// chart it has a family, and for the tables that the family runs on now a group, which is the
// [machine.Host] of its machines.
package world
