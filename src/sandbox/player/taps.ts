import { ComponentType } from 'discord.js';
import { type Control, controlsOf } from '../discord/message.js';
import type { ActionRow } from '../discord/schemas/message.js';
import { afterTapping } from '../discord/selects.js';
import { NotPossible } from './errors.js';
import { findByLabel } from './labels.js';
import { resolveChannels } from './options.js';
import type { Player } from './player.js';

function findControl({ channel }: Player, rows: readonly ActionRow[], label: string | RegExp): Control {
  const enabled = controlsOf(rows, channel).filter(({ disabled }) => !disabled);
  const control = findByLabel(enabled, label);
  if (control) return control;
  throw new NotPossible(
    `Nothing to tap is labelled ${String(label)}. There is: ${enabled.map((one) => one.label).join(', ')}`,
  );
}

/** The `data` of a tap on a button or a select's entry. */
export function tapData(player: Player, rows: readonly ActionRow[], label: string | RegExp | Control): object {
  const { customId, value } =
    typeof label === 'object' && 'customId' in label ? label : findControl(player, rows, label);
  if (value === undefined) return { custom_id: customId, component_type: ComponentType.Button };
  const select = rows.flatMap(({ components }) => components).find((part) => part.custom_id === customId);
  if (select?.type !== ComponentType.ChannelSelect)
    return { custom_id: customId, component_type: ComponentType.StringSelect, values: [value] };
  const values = afterTapping(select, value);
  const { max_values: most = 1 } = select;
  if (values.length > most) throw new NotPossible(`That select takes at most ${most} channels.`);
  // Discord leaves `resolved` out when nothing is chosen.
  const resolved = values.length > 0 ? { channels: resolveChannels(player, values) } : undefined;
  return { custom_id: customId, component_type: select.type, values, resolved };
}
