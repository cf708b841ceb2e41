import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { LIMITS, visible } from '#domain';
import { Clearable, Flag, Line, OneOf, Optional, Rule, Tidy, Whole } from '../errors/fields.js';

const isSearch = (value: unknown): boolean =>
  typeof value === 'string' && value.length >= LIMITS.shortestOfficeSearch && value.length <= LIMITS.name;

export class ListQuery {
  @Optional() @Whole(1, LIMITS.pageSize) limit?: number;
  @Optional() @Whole(0, 100_000_000) offset?: number;
  /** False, with no `limit`, asks for the largest page: 100 rows. */
  @Clearable() @Flag() paginated?: boolean;
  @Clearable() @Line() sort?: string;
  @Clearable() @Tidy((typed) => typed.toLowerCase()) @OneOf(['asc', 'desc']) order?: 'asc' | 'desc';
  /** At least 3 characters, or 2 within one organization. */
  @Clearable()
  @Tidy((typed) => visible(typed).trim().normalize())
  @Rule('search', isSearch, `Type ${LIMITS.shortestOfficeSearch} to ${LIMITS.name} characters to search.`)
  query?: string;
}

export const pageSizeOf = ({ limit, paginated }: ListQuery, usual: number): number =>
  limit ?? (paginated === false ? LIMITS.pageSize : usual);

export interface Page<Item> {
  data: Item[];
  total: number;
}

/** The base of a list's response DTO. */
export function PageOf<Item>(item: Type<Item>): Type<Page<Item>> {
  class PageDto {
    @ApiProperty({ type: [item] }) data!: Item[];
    @ApiProperty() total!: number;
  }
  return PageDto;
}

/** A short list that is always sent whole. */
export const whole = <Item>(data: Item[]): Page<Item> => ({ data, total: data.length });
