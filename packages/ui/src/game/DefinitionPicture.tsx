import type { Pictured } from '@game/kernel';
import { useContext, type ReactElement } from 'react';
import { Picture } from '../components/Picture.tsx';
import { KitContext } from './context.ts';

/** A definition as its game draws it. */
export function DefinitionPicture(props: { definition: Pictured; large: boolean }): ReactElement {
  const { Picture: Own } = useContext(KitContext);
  const { art, icon, color } = props.definition;
  return Own ? <Own {...props} /> : <Picture art={art} icon={icon} paint={color} />;
}
