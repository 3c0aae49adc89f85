package engine

// prefetch asks the processor to load machines, which may be nil, and does not wait for them.
// Its own prefetcher stops at the end of each page, which is every 64 machines.
//
//go:noescape
func prefetch(machines *[stretch]*Machine)
