//go:build !amd64

package world

import "github.com/stance/stance/internal/engine/machine"

func prefetch(*[stretch]*machine.Machine) {}
