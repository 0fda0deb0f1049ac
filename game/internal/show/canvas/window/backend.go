package window

import (
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/assets"
	"backpaw/game/internal/show/canvas"
)

// A texture that hasn't been drawn for this many frames gives up its video memory.
const keepFrames = 120

// gpuCopy is a texture in video memory.
type gpuCopy struct {
	image      *ebiten.Image
	idleFrames int
}

type backend struct {
	mesh
	target *ebiten.Image
	copies map[*canvas.Texture]*gpuCopy
	upload []byte
}

// Draw implements canvas.Backend.
func (b *backend) Draw(batch *canvas.Batch) {
	b.build(batch.Quads)
	source, target := b.copyOf(batch.Texture), b.target.RecyclableSubImage(batch.Clip)
	defer target.Recycle()
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{source}, Blend: ebiten.BlendCopy}
	switch batch.Method {
	case canvas.Smooth:
		target.DrawTriangles32(b.vertices, b.indices, source, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true})
	case canvas.Rough:
		target.DrawTriangles32(b.vertices, b.indices, source, nil)
	case canvas.Exact:
		options.Blend = ebiten.BlendSourceOver
		target.DrawTrianglesShader32(b.vertices, b.indices, copyShader(), &options)
	case canvas.Opaque:
		target.DrawTrianglesShader32(b.vertices, b.indices, copyShader(), &options)
	case canvas.Rippled:
		options.Uniforms = rippleUniforms(batch)
		target.DrawTrianglesShader32(b.vertices, b.indices, rippleShader(), &options)
	}
}

// copyOf returns a texture's copy in video memory, brought up to date.
func (b *backend) copyOf(texture *canvas.Texture) *ebiten.Image {
	kept, pixels := b.copies[texture], texture.Pixels
	switch changed := texture.Changed; {
	case kept == nil:
		kept = &gpuCopy{image: ebiten.NewImageWithOptions(pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})}
		kept.image.WritePixels(pixels.Pix)
		b.copies[texture] = kept
	case !changed.Empty():
		b.upload = b.upload[:0]
		for y := changed.Min.Y; y < changed.Max.Y; y++ {
			b.upload = append(b.upload, pixels.Pix[pixels.PixOffset(changed.Min.X, y):][:4*changed.Dx()]...)
		}
		part := kept.image.RecyclableSubImage(changed)
		part.WritePixels(b.upload)
		part.Recycle()
	}
	texture.Changed, kept.idleFrames = image.Rectangle{}, 0
	return kept.image
}

func (b *backend) forgetUnused() {
	for texture, kept := range b.copies {
		if kept.idleFrames++; kept.idleFrames > keepFrames {
			kept.image.Deallocate()
			delete(b.copies, texture)
		}
	}
}

var copyShader, rippleShader = compiled(assets.CopyShader), compiled(assets.RippleShader)

func compiled(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic(err) // the shader is part of the program, and a test compiles it
		}
		return shader
	})
}

func rippleUniforms(batch *canvas.Batch) map[string]any {
	shapes, tints := make([]float32, 0, 4*canvas.MaxRipples), make([]float32, 0, 4*canvas.MaxRipples)
	for _, ripple := range batch.Ripples {
		red, green, blue, _ := ripple.Color.Channels()
		// The shader sees the texture's coordinates, which differ from the screen's by a shift.
		quad := &batch.Quads[0]
		center := ripple.Center.Sub(quad.Corners[0]).Add(quad.Sources()[0])
		shapes = append(shapes, float32(center.X), float32(center.Y), float32(max(ripple.Radius, 1)), float32(ripple.Phase))
		tints = append(tints, red, green, blue, float32(ripple.Strength))
	}
	return map[string]any{"Shapes": shapes, "Tints": tints}
}
