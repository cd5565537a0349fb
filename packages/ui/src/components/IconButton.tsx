import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Button } from './Button.tsx';
import { Picture } from './Picture.tsx';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly art?: string;
  readonly icon?: string;
  readonly label: string;
}

export function IconButton({
  art,
  icon,
  label,
  className = '',
  children,
  ...rest
}: Props): ReactElement {
  return (
    <Button
      aria-label={label}
      title={label}
      className={`min-w-11 shrink-0 gap-1 px-2 ${className}`}
      {...rest}
    >
      <Picture art={art} icon={icon} className="text-xl" />
      {children}
    </Button>
  );
}
