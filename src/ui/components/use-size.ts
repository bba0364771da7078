import { useCallback, useState, type RefCallback } from 'react';

/** The size of the element that is given the ref; zero until it has been laid out. */
export function useSize(): [RefCallback<Element>, { width: number; height: number }] {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const ref = useCallback((element: Element) => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref as RefCallback<Element>, size];
}
