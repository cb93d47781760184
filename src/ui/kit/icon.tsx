import './icon.css';

/** A decorative icon, sized by the font and coloured by the text. `svg` is an `icons:lucide/` or `icons:game/` import. */
export function Icon({ svg }: { svg: string }) {
  if (!svg.startsWith('<')) {
    return (
      <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
        <path d={svg} fill="currentColor" />
      </svg>
    );
  }
  return <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
