<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Keyword</name>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%n bit</numerusform>
            <numerusform>%n bits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>This list has %n item(s), and needs %1.</source>
        <translation>
            <numerusform>This list has %n item, and needs %1.</numerusform>
            <numerusform>This list has %n items, and needs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs from %1 to %2.</source>
        <translation>
            <numerusform>This list has %n item, and needs from %1 to %2.</numerusform>
            <numerusform>This list has %n items, and needs from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no vertex %1. This mesh has %n, counted from 0.</source>
        <translation>
            <numerusform>There is no vertex %1. This mesh has %n, counted from 0.</numerusform>
            <numerusform>There is no vertex %1. This mesh has %n, counted from 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</source>
        <translation>
            <numerusform>%n vertex does not make a triangle. Give three for each, or add a list of triangles, lines or points.</numerusform>
            <numerusform>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message numerus="yes">
        <source>%Ln pixel(s) a second</source>
        <translation>
            <numerusform>%Ln pixel a second</numerusform>
            <numerusform>%Ln pixels a second</numerusform>
        </translation>
    </message>
</context>
</TS>
