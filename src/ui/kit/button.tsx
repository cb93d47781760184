import type { ComponentProps } from 'preact';
import { playSound } from '../../audio/audio';
import { Icon } from './icon';
import './button.css';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'icon'> {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: string;
  large?: boolean;
  class?: string;
}

export function Button({ variant = 'plain', icon, large, class: extra = '', children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button button-${variant} ${large ? 'button-large' : ''} ${extra}`}
      onClickCapture={() => playSound('select')}
      {...rest}
    >
      {icon && <Icon svg={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'large'> {
  icon: string;
  label: string;
}

export function IconButton({ label, variant = 'quiet', class: extra = '', ...rest }: IconButtonProps) {
  return <Button variant={variant} class={`button-icon ${extra}`} aria-label={label} title={label} {...rest} />;
}
