export const correctableDates: string = `
drop trigger refuse_change on pci_inspections;
create trigger refuse_change before update or delete on pci_inspections for each row when (true) execute function refuse_change('organization_id', 'version', 'inspected_date');

create trigger keep_version after insert or update or delete on licenses for each row execute function keep_version('organization_id', 'version');
insert into record_versions (organization_id, table_name, record_id, valid_from, data)
select organization_id, 'licenses', id, created_at, to_jsonb(kept) from licenses kept;
`;
