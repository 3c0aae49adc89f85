package expression

import (
	"testing"

	"github.com/stance/stance/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }
