package framename

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNamesAreGroupedByStemAndOrderedByNumber(t *testing.T) {
	for names, want := range map[string][]Run{
		"run_10.png,run_2.PNG,idle.png,run_01":       {{"run", []int{3, 1, 0}}, {"idle", []int{2}}},
		"Run (2).png,Run (1).png,Run (32x32).png":    {{"Run", []int{1, 0}}, {"Run (32x32)", []int{2}}},
		"hero/run/2,hero/run/1,run.1,walk-up-3":      {{"hero/run", []int{1, 0}}, {"run", []int{2}}, {"walk-up", []int{3}}},
		"10.png,9.png":                               {{"", []int{1, 0}}},
		"run.png,run_1.png":                          {{"run", []int{1}}},
		"hit1_2,hit2_1,hit1_1":                       {{"hit1", []int{2, 0}}, {"hit2", []int{1}}},
		"hit0000,hit0001,hit20000,hit20001,hit30000": {{"hit", []int{0, 1}}, {"hit2", []int{2, 3}}, {"hit3", []int{4}}},
		"shot9999,shot10000,shot10001":               {{"shot", []int{0, 1, 2}}},
		"a99999999999999999999999,a3":                {{"a", []int{1, 0}}},
	} {
		assert.Equal(t, want, Runs(strings.Split(names, ",")), names)
	}
}
