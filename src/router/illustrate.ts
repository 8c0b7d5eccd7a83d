import type { Logger } from '../base/logger.js';
import type { Painter } from '../pictures/picture.js';
import { type Illustration, type Message, type Upload, withoutPictures } from '../views/message.js';

/** A picture that takes longer is left out, so that the reply still needs no deferring. */
const LONGEST_DRAWING_MS = 1_500;

/** Draws a message's pictures into files. The embeds say everything without them, so a failure only drops them. */
export async function illustrate(message: Message, painter: Painter, logger: Logger): Promise<Message> {
  const { illustrations = [], ...rest } = message;
  const draw = async ({ name, description, picture }: Illustration): Promise<Upload> => ({
    name,
    description,
    contentType: 'image/png',
    data: await painter.draw(picture),
  });
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('Drawing took too long')), LONGEST_DRAWING_MS);
  });
  try {
    const pictures = await Promise.race([Promise.all(illustrations.map(draw)), tooSlow]);
    return { ...rest, files: [...(rest.files ?? []), ...pictures] };
  } catch (error) {
    logger.warn({ err: error }, 'A reply goes without its picture');
    return withoutPictures(message);
  } finally {
    clearTimeout(timer);
  }
}
