import { serve } from '../../../bots/hard';
import { searcher } from './searcher';

serve(searcher);
