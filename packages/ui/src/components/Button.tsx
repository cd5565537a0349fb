import type { ComponentProps, ReactElement } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly primary?: boolean;
}

export function Button({ primary = false, className = '', ...rest }: Props): ReactElement {
  const look = primary ? 'button button-primary' : 'button';
  return <button type="button" className={`${look} ${className}`} {...rest} />;
}
