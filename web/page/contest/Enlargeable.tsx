import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Picture } from "../ui/Picture";
import { useStored } from "../ui/stored";

/** A picture that is shrunk to this share of its width can still be read. */
const SMALLEST_LEGIBLE = 0.85;

interface Props {
  /** Under this name, a reload remembers whether it is enlarged. */
  name: string;
  svg: string;
  label: string;
}

/** A picture that fits its place, and can be shown at its full size if that is much larger. */
export function Enlargeable({ name, svg, label }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const isLarge = useSignal(false);
  const isEnlarged = useStored(`${name}.enlarged`, false);
  const measure = (): void => {
    const fullWidth = frame.current?.querySelector("img")?.naturalWidth;
    const width = frame.current?.clientWidth;
    if (fullWidth && width) isLarge.value = width < SMALLEST_LEGIBLE * fullWidth;
  };
  useEffect(() => {
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  const isFull = isLarge.value && isEnlarged.value;
  return (
    <div ref={frame} class={isFull ? "enlargeable full" : "enlargeable"} onLoadCapture={measure}>
      <Picture svg={svg} label={label} />
      {isLarge.value && (
        <button onClick={() => (isEnlarged.value = !isFull)}>{isFull ? "Fit" : "Enlarge"}</button>
      )}
    </div>
  );
}
