module github.com/stance/stance/internal/bench

go 1.25.0

require (
	github.com/looplab/fsm v1.0.3
	github.com/qmuntal/stateless v1.7.2
	github.com/stance/stance v0.0.0
	github.com/stretchr/testify v1.12.1
	github.com/yohamta/donburi v1.15.7
)

require (
	github.com/expr-lang/expr v1.18.1 // indirect
	go.yaml.in/yaml/v3 v3.0.5 // indirect
	golang.org/x/text v0.41.0 // indirect
)

replace github.com/stance/stance => ../..
