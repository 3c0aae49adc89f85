package world

import "github.com/stance/stance/internal/engine/machine"

// prefetch asks the processor to load machines, which may be nil, and does not wait for them.
// Its own prefetcher stops at the end of each page, which is every 64 machines.
//
//go:noescape
func prefetch(machines *[stretch]*machine.Machine)
