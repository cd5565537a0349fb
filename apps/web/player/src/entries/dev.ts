import { develop } from '../dev/develop.tsx';

develop();
