import { laterFaces, paintAvatar } from '../../art/avatars';
import { Painting } from './painting';

export function Avatar({ id, size }: { id: string; size: number }) {
  return (
    <Painting
      class="avatar"
      width={size}
      height={size}
      inputs={[id, laterFaces.isLoaded]}
      paint={(context) => paintAvatar(context, id, size)}
    />
  );
}
