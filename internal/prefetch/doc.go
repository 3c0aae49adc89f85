// Package prefetch asks the processor to load memory that will soon be needed, and does not wait
// for it. Any address is safe, since nothing is read. It does nothing except on amd64.
package prefetch

// Stretch is the number of addresses that Each takes.
const Stretch = 16
