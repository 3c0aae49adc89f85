package paint

// Color is red, green, blue and alpha, eight bits each and not premultiplied. The zero Color draws nothing.
type Color uint32

// The palette.
const (
	Backdrop Color = 0x0f1219ff // the canvas, and text fields
	Panel    Color = 0x171b26ff
	Raised   Color = 0x232938ff // buttons, boxes and menus
	Hovered  Color = 0x30384cff
	Border   Color = 0x2b3244ff
	Outline  Color = 0x46506aff // borders of boxes
	Wire     Color = 0x6b7794ff // arrows
	Text     Color = 0xe4e8f2ff
	Muted    Color = 0x9aa5bdff
	Faint    Color = 0x6c7790ff
	Accent   Color = 0x6aa8ffff // selection and focus
	Live     Color = 0x4fe0b0ff // active states
	Warning  Color = 0xffc15eff
	Danger   Color = 0xff6f7dff
	Violet   Color = 0xb79cffff // history, parallel states and the past
	Found    Color = 0xff8ad8ff // what a search matches
)

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	a = uint32(c&0xff) * 0x101
	return uint32(c>>24) * a / 0xff, uint32(c>>16&0xff) * a / 0xff, uint32(c>>8&0xff) * a / 0xff, a
}

// Fade returns c with its alpha scaled by k, from 0 to 1.
func (c Color) Fade(k float64) Color { return c&^0xff | Color(float64(c&0xff)*max(0, min(k, 1))) }

// Mix returns the colour a fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	t = max(0, min(t, 1))
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(float64(c>>shift&0xff)*(1-t)+float64(other>>shift&0xff)*t+0.5) << shift
	}
	return mixed
}

// Heat returns the colour of the heat view at t, from 0 (cold) to 1 (hot).
func Heat(t float64) Color {
	const cold, warm, hot Color = 0x3b3f8fff, 0xb8407aff, 0xe8792bff
	if t < 0.5 {
		return cold.Mix(warm, t*2)
	}
	return warm.Mix(hot, t*2-1)
}
