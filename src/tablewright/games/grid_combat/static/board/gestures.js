// Mouse, pen and fingers. One pointer taps or pans, or paints while there is a brush. Two fingers,
// the wheel, and a drag with any other button always move the camera.

const SLOP = 7;

const between = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export function followGestures(surface, camera, { tap, hover, brush }) {
  const pointers = new Map();
  let pressed = null; // where the one pointer went down, until it strays
  let stroke = null;

  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    stroke?.cancel();
    const alone = pointers.size === 1 && event.button === 0;
    stroke = (alone && brush()?.(camera.toMap(event), event)) || null;
    pressed = alone && !stroke ? event : null;
  });

  surface.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return hover(camera.toMap(event));
    if (stroke) return stroke.move(camera.toMap(event), event);
    if (pressed && between(pressed, event) < SLOP) return;
    pressed = null;
    pointers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const other = [...pointers.values()].find((it) => it !== event);
    if (!other) return camera.pan(dx, dy);
    camera.pan(dx / 2, dy / 2);
    camera.zoom((between(event, other) || 1) / (between(last, other) || 1), {
      clientX: (event.clientX + other.clientX) / 2,
      clientY: (event.clientY + other.clientY) / 2,
    });
  });

  const lift = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointercancel") stroke?.cancel();
    else if (stroke) stroke.end(camera.toMap(event), event);
    else if (pressed) tap(camera.toMap(event), event.pointerType);
    pressed = stroke = null;
  };
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);
  surface.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hover(null));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      // A pinch on a trackpad arrives as the wheel with Control held, in much smaller steps.
      const speed = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
      camera.zoom(Math.exp(-pixels * speed), event);
    },
    { passive: false },
  );
}
