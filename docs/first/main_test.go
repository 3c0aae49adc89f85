package main

func Example() {
	main()
	// Output:
	// changed from Idle to Hurt on "hit"
	// recovered at 24
}
