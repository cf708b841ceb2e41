import { type ReactElement, useState } from 'react';
import {
  APPOINTMENT_HOURS,
  bookableDays,
  DEFAULT_TIME_ZONE,
  formatBookableDay,
  formatHour,
  type Slot,
  suggestedDay,
  TIME_ZONES,
} from '#domain';
import { Choice } from '../forms/form.js';
import { useBrowserZone } from '../forms/use-browser-zone.js';

const HOURS = { '': 'Choose a time', ...Object.fromEntries(APPOINTMENT_HOURS.map((hour) => [hour, formatHour(hour)])) };

interface SlotFieldsProps {
  /** The server's time, by which the day is judged. */
  now: string;
  /** The call that is being moved, from which the fields start. */
  booked?: Slot;
}

/** Offers only the days that can be booked in the chosen zone. */
export function SlotFields({ now, booked }: SlotFieldsProps): ReactElement {
  const browserZone = useBrowserZone();
  const [chosenZone, setZone] = useState<string>();
  const [chosenDay, setDay] = useState(booked?.schedule_date);
  const ownZone = booked?.time_zone ?? (browserZone || DEFAULT_TIME_ZONE);
  const zone = chosenZone ?? ownZone;
  const days = bookableDays(zone, new Date(now));
  // A day that can no longer be booked is asked for again, never swapped for another.
  const day = chosenDay ?? suggestedDay(zone, new Date(now));
  const offered = days.map((each): [string, string] => [each, formatBookableDay(each)]);
  return (
    <>
      <Choice
        name="time_zone"
        label="Time zone"
        options={ownZone in TIME_ZONES ? TIME_ZONES : { ...TIME_ZONES, [ownZone]: ownZone.replaceAll('_', ' ') }}
        value={zone}
        onChange={({ target }) => setZone(target.value)}
      />
      <div className="pairs">
        <Choice
          name="schedule_date"
          label="Day"
          options={days.includes(day) ? offered : [['', 'Choose a day'], ...offered]}
          value={days.includes(day) ? day : ''}
          onChange={({ target }) => setDay(target.value)}
        />
        <Choice name="schedule_time" label="Time" options={HOURS} defaultValue={booked?.schedule_time} />
      </div>
    </>
  );
}
