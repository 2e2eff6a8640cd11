"""Copying a PostgreSQL database into a file, and putting such a copy back, with PostgreSQL's own programs."""

import os
import shutil
import subprocess
from pathlib import Path

from django.db import DatabaseError, connection
from django.utils.translation import gettext as _
from psycopg import conninfo, pq, sql

from kudurru.hosting import database

NAME = "PostgreSQL"
FILE = "kudurru.dump"
# From version 17, pg_restore writes this setting, which older servers refuse.
TOO_NEW = b"SET transaction_timeout = 0;\n"


class Failed(OSError):
    """One of the programs is missing, or gave up."""


def take(copy: Path) -> None:
    run("pg_dump", *address(), "--format=custom", f"--table={quoted(schema())}.*", f"--file={copy}")


def check(copy: Path) -> None:
    run("pg_restore", "--version")
    try:
        run("pg_restore", f"--file={os.devnull}", copy)
    except Failed as error:
        if "unsupported version" in str(error):  # It is sound, but from a newer pg_dump.
            raise
        raise database.Damaged(str(error)) from error


def rows(copy: Path, table: str, *columns: str) -> set[tuple[str, ...]]:
    """Empty if the copy has no such table. It is for columns of plain words, which a dump does not escape."""
    script = run("pg_restore", "--data-only", f"--table={table}", "--file=-", copy)
    heading, *lines = script.partition("\nCOPY ")[2].partition("\n\\.\n")[0].split("\n")
    names = heading.partition("(")[2].partition(")")[0].replace('"', "").split(", ")
    found = (dict(zip(names, line.split("\t"), strict=True)) for line in lines)
    return {tuple(row[column] for column in columns) for row in found}


def put_back(copy: Path, key: str, *, over_ruins: bool = False) -> None:
    """By one transaction. pg_restore's own would leave in place the tables that a later release has added.

    The script is whole on the disk before it is run, since psql would commit one that a pipe had cut short.
    """
    own = quoted(schema())
    tables = ", ".join(f"{own}.{quoted(table)}" for table in connection.introspection.table_names())
    dumped, script = copy.with_name("dumped.sql"), copy.with_name("restore.sql")
    run("pg_restore", "--no-owner", "--no-privileges", f"--schema={schema()}", f"--file={dumped}", copy)
    opening = f"SELECT pg_advisory_xact_lock({database.UPGRADE_LOCK});\n"
    opening += f"DROP TABLE {tables} CASCADE;\n" if tables else ""
    closing = f"""
        SELECT FROM {own}.django_migrations;  -- A dump of another schema would have brought nothing.
        DROP TABLE IF EXISTS {own}.restored_key;
        CREATE TABLE {own}.restored_key AS SELECT {sql.quote(key)}::text AS key;
        COMMIT;
    """
    with dumped.open("rb") as source, script.open("wb") as target:
        target.write(f"BEGIN;\n{opening}".encode())
        target.writelines(line for line in source if line != TOO_NEW)
        target.write(closing.encode())
    options = "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"
    run("psql", *address(), *options, f"--file={script}")


def has_other_users() -> bool:
    """Other processes of Kudurru, which may be on other machines."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
            " AND application_name != '' AND application_name = current_setting('application_name')"
        )
        return bool(cursor.fetchall())


def schema() -> str:
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_schema()")
        [name] = cursor.fetchone()
    if not name:
        raise DatabaseError("No schema has been selected.")
    return str(name)


def quoted(name: str) -> str:
    return sql.Identifier(name).as_string()


def address() -> tuple[str, str]:
    """Django's own, less the password: anyone on the machine can read a command line."""
    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()} - {"password"}
    given = {name: value for name, value in connection.get_connection_params().items() if name in known}
    return "--no-password", f"--dbname={conninfo.make_conninfo(**given)}"


def run(program: str, *arguments: str | Path) -> str:
    if not (found := shutil.which(program)):
        message = _("%(program)s is not installed. On Debian and Ubuntu, it comes with postgresql-client.")
        raise Failed(message % {"program": program})
    password = connection.settings_dict["PASSWORD"]
    done = subprocess.run(
        [found, *arguments],
        env=os.environ | {"LC_ALL": "C"} | ({"PGPASSWORD": password} if password else {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise Failed(" ".join(done.stderr.splitlines()[:2]) or f"{program}: {done.returncode}")
    return done.stdout
