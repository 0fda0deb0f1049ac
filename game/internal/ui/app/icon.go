package app

import (
	"image"

	"backpaw/game/internal/show/canvas"
)

// icons returns the window's icon in a few sizes: a paw, whose pad points back.
func icons() []image.Image {
	var images []image.Image
	for _, side := range []int{32, 64, 128} {
		picture := canvas.NewPicture(side, side)
		picture.Draw(func(c canvas.Canvas) {
			c = c.Zoom(c.Bounds().Center(), c.Bounds().W/100)
			c.Box(canvas.XYWH(-50, -50, 100, 100), 22, canvas.Red)
			for _, toe := range []canvas.Point{{X: -32, Y: -12}, {X: -13, Y: -31}, {X: 13, Y: -31}, {X: 32, Y: -12}} {
				c.Circle(toe, 11, canvas.Ink)
			}
			c.Circle(canvas.Pt(0, 15), 28, canvas.Ink)
			c.Triangle(canvas.Pt(-10, 15), 22, 0.5, canvas.Gold)
			c.Triangle(canvas.Pt(8, 15), 22, 0.5, canvas.Gold)
		})
		images = append(images, picture.Image)
	}
	return images
}
