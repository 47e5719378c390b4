import type { ReactNode } from 'react';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Profile } from '../../warhammer/profile.ts';

interface Props {
  readonly profile: Profile;
  /** What the values would be with nothing in force, so that changes stand out. */
  readonly usual?: Profile;
}

export function ProfileTable({ profile, usual = profile }: Props): ReactNode {
  return (
    <table className="profile">
      <thead>
        <tr>
          {CHARACTERISTICS.map((key) => (
            <th key={key}>
              <abbr title={CHARACTERISTIC_NAMES[key]}>{key}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          {CHARACTERISTICS.map((key) => (
            <td key={key} className={profile[key] === usual[key] ? undefined : 'changed'}>
              {profile[key]}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
