import type { APIButtonComponent, APIStringSelectComponent } from 'discord-api-types/v10';
import type { Row } from '../../views/message.js';
import { element, outsideLink } from './dom.js';

// Discord's numbers. Its enums are code in a package, which the page can't import.
const BUTTON = 2;
const STRING_SELECT = 3;
const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary', 'primary'];

export type Press = (customId: string, values: string[]) => void;

export function renderRow(row: Row, press: Press): HTMLElement {
  const controls = row.components.map((component) => {
    if (component.type === BUTTON) return renderButton(component, press);
    if (component.type === STRING_SELECT) return renderMenu(component, press);
    return element('button', { className: 'menu-button', disabled: true }, 'This menu works only on Discord');
  });
  return element('div', { className: 'controls' }, ...controls);
}

function renderButton(button: APIButtonComponent, press: Press): HTMLElement {
  const className = `control button ${BUTTON_STYLES[button.style]}`;
  if ('sku_id' in button) return element('button', { className, disabled: true }, 'Premium');
  const face = labelWithEmoji(button.label, button.emoji?.name);
  if ('url' in button) return outsideLink(button.url, className, ...face, ' ↗');
  const onclick = (): void => press(button.custom_id, []);
  return element('button', { className, disabled: button.disabled ?? false, onclick }, ...face);
}

/** Not a <select>, whose arrow keys would make a move for each option that they pass. */
function renderMenu(menu: APIStringSelectComponent, press: Press): HTMLElement {
  const chosen = menu.options.find((option) => option.default);
  const placeholder = menu.placeholder ?? 'Make a selection';
  const toggle = element(
    'button',
    {
      className: 'control menu-button',
      disabled: menu.disabled ?? false,
      ariaHasPopup: 'listbox',
      ariaExpanded: 'false',
      onclick: () => setOpen(Boolean(list.hidden)),
    },
    ...(chosen ? labelWithEmoji(chosen.label, chosen.emoji?.name) : [placeholder]),
  );
  const options = menu.options.map((option) =>
    element(
      'div',
      {
        role: 'option',
        tabIndex: -1,
        ariaSelected: String(option === chosen),
        onclick: () => {
          toggle.focus();
          setOpen(false);
          press(menu.custom_id, [option.value]);
        },
      },
      ...labelWithEmoji(option.label, option.emoji?.name),
      option.description && element('small', {}, option.description),
    ),
  );
  const list = element('div', { role: 'listbox', ariaLabel: placeholder, hidden: true }, ...options);
  const whole = element('div', { className: 'menu' }, toggle, list);

  function setOpen(open: boolean): void {
    list.hidden = !open;
    toggle.ariaExpanded = String(open);
    if (open) options[chosen ? menu.options.indexOf(chosen) : 0]?.focus();
  }

  list.addEventListener('keydown', (event) => {
    const at = options.indexOf(event.target as HTMLDivElement);
    if (event.key === 'ArrowDown') options.at((at + 1) % options.length)?.focus();
    else if (event.key === 'ArrowUp') options.at(at - 1)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') options[at]?.click();
    else if (event.key === 'Escape') {
      toggle.focus();
      setOpen(false);
    } else return;
    event.preventDefault();
  });
  whole.addEventListener('focusout', (event) => {
    if (!whole.contains(event.relatedTarget as Node | null)) setOpen(false);
  });
  return whole;
}

/** Beside a label the emoji is decoration, which a screen reader skips. */
function labelWithEmoji(label: string | undefined, emoji: string | undefined): (Node | string)[] {
  const icon = emoji
    ? [element('span', { className: 'emoji', ariaHidden: String(Boolean(label)) }, emoji)]
    : [];
  return [...icon, label ?? ''];
}
