/** Whether a key press is typing, and so no shortcut. */
export function isTyping({ target }: Event): boolean {
  const fields = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';
  return target instanceof Element && target.matches(fields);
}
