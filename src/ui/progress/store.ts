import { NO_STUDIES, studiesFormat } from '../../storage/history/studies';
import { storedSignal } from '../storage/stored-signal';

export const [studies, updateStudies] = storedSignal(studiesFormat, NO_STUDIES);
