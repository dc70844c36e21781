import { Fragment, type ReactNode } from "react";
import { ADAPTATION_NOTICE, type AdvisoryDatabase } from "#lib/model/advisories/databases.ts";

export function DatabaseCredit({ databases }: { databases: readonly AdvisoryDatabase[] }): ReactNode {
  const renderName = ({ name, url }: AdvisoryDatabase): ReactNode =>
    url ? (
      <a className="underline" href={url}>
        {name}
      </a>
    ) : (
      name
    );
  return (
    <p className="mt-3 text-xs text-muted">
      Advisory data:{" "}
      {databases.map((database, index) => (
        <Fragment key={database.name}>
          {index > 0 && ", "}
          {renderName(database)}
          {database.license && <> ({renderName(database.license)})</>}
        </Fragment>
      ))}
      . {ADAPTATION_NOTICE}
    </p>
  );
}
