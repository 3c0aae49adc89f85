// Package timers has the clocks that machines count ticks on, the pace of one that is
// paused, frozen or scaled, and the wheel that wakes those that sleep. It knows no chart.
//
// Clocks have 32 bits and wrap, so times are only ever subtracted or compared for equality.
package timers
