// Package combat finds which hitboxes are on which hurtboxes, and tells the machines of both.
//
//   - To begin: give entities a [Fighter], and add [System.Update] after the tick.
//   - For boxes: draw slices whose names begin with "hit" and "hurt", or add [Boxes].
//   - To say who can hit whom: [Team], [System.Hostile], and [OwnedBy] for a projectile.
//   - To describe a move: [MetaHitstop], [MetaRehit], [MetaEvent], [MetaMisses] and keys of your own.
//   - To take a blow: an edge on [EventHit], whose payload is a [Hit]. See also [TagInvulnerable] and [TagBlocking].
//   - To cancel a move that has hit: [EventLanded], [EventBlocked], [HasLanded].
//   - For sparks and sounds, and things with no machine: [System.OnHit].
//   - To see the boxes: package system/render/boxes, or [AppendBoxes].
//
// For rollback, list Fighter and Boxes in rollback.Track. They hold all the state.
// The package does not import Ebitengine, and all of it belongs to the goroutine of its world.
package combat
