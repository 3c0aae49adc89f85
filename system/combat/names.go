package combat

// The events that machines get. Each has a [Hit] as its payload. A chart need not mention them.
const (
	// EventHit goes to the victim, unless the move has a [MetaEvent].
	EventHit = "hit"
	// EventLanded goes to the attacker, if the victim has not blocked.
	EventLanded = "landed"
	// EventBlocked goes to the attacker, if it has.
	EventBlocked = "blocked"
)

// The tags of a victim's states.
const (
	// TagInvulnerable lets all blows pass through, even those of the frame in which a blow brings it on.
	// One that is still there when the tag goes lands then.
	TagInvulnerable = "invulnerable"
	// TagBlocking makes a blow count as blocked, if the victim has the tag once it has been told.
	TagBlocking = "blocking"
)

// The keys of an attacking state's Meta that this package reads.
const (
	// MetaHitstop is for how many frames the attacker and the victim are frozen: an int.
	MetaHitstop = "hitstop"
	// MetaRehit is after how many of the state's ticks it may hit the same victim again: an int.
	// With 0 it lands once.
	MetaRehit = "rehit"
	// MetaEvent is the victim's event in place of [EventHit], such as "throw" or "low": a string.
	MetaEvent = "event"
	// MetaMisses is a tag, or a list of them. The blow passes through a victim that has one.
	MetaMisses = "misses"
)
