<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Slipway</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s), wherever the parallel environment puts them</source>
        <translation>
            <numerusform>%n slot, wherever the parallel environment puts it</numerusform>
            <numerusform>%n slots, wherever the parallel environment puts them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to %n node(s)</source>
        <translation>
            <numerusform>%1 to %n node</numerusform>
            <numerusform>%1 to %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has %n field(s), and the header has %1</source>
        <translation>
            <numerusform>it has %n field, and the header has %1</numerusform>
            <numerusform>it has %n fields, and the header has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) from</source>
        <translation>
            <numerusform>%n week from</numerusform>
            <numerusform>%n weeks from</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A task in %1 can have at most %n core(s).</source>
        <translation>
            <numerusform>A task in %1 can have at most %n core.</numerusform>
            <numerusform>A task in %1 can have at most %n cores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A node in %1 can take at most %n such task(s).</source>
        <translation>
            <numerusform>A node in %1 can take at most %n such task.</numerusform>
            <numerusform>A node in %1 can take at most %n such tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This job can have at most %n such task(s) in %1.</source>
        <translation>
            <numerusform>This job can have at most %n such task in %1.</numerusform>
            <numerusform>This job can have at most %n such tasks in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its highest peak in %Ln run(s) was %1.</source>
        <translation>
            <numerusform>Its highest peak in %Ln run was %1.</numerusform>
            <numerusform>Its highest peak in %Ln runs was %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest of %Ln finished run(s) took %1.</source>
        <translation>
            <numerusform>Its one finished run took %1.</numerusform>
            <numerusform>The longest of %Ln finished runs took %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The busiest of %Ln finished run(s) kept %L1 cores busy on average.</source>
        <translation>
            <numerusform>Its one finished run kept %L1 cores busy on average.</numerusform>
            <numerusform>The busiest of %Ln finished runs kept %L1 cores busy on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %Ln core(s)</source>
        <translation>
            <numerusform>Request %Ln core</numerusform>
            <numerusform>Request %Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have failed.</source>
        <translation>
            <numerusform>%Ln job has failed.</numerusform>
            <numerusform>%Ln jobs have failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) are near their time limits.</source>
        <translation>
            <numerusform>%Ln job is near its time limit.</numerusform>
            <numerusform>%Ln jobs are near their time limits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have ended.</source>
        <translation>
            <numerusform>%Ln job has ended.</numerusform>
            <numerusform>%Ln jobs have ended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have started.</source>
        <translation>
            <numerusform>%Ln job has started.</numerusform>
            <numerusform>%Ln jobs have started.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 core(s) free</source>
        <translation>
            <numerusform>%Ln of %L1 cores free</numerusform>
            <numerusform>%Ln of %L1 cores free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 GPU(s) free</source>
        <translation>
            <numerusform>%Ln of %L1 GPUs free</numerusform>
            <numerusform>%Ln of %L1 GPUs free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %1, by your %Ln finished run(s).</source>
        <translation>
            <numerusform>It takes %1, by your one finished run.</numerusform>
            <numerusform>It takes %1, by your %Ln finished runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n cell(s), and the header has %1.</source>
        <translation>
            <numerusform>It has %n cell, and the header has %1.</numerusform>
            <numerusform>It has %n cells, and the header has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The transfer is incomplete: %Ln item(s) could not be copied.</source>
        <translation>
            <numerusform>The transfer is incomplete: %Ln item could not be copied.</numerusform>
            <numerusform>The transfer is incomplete: %Ln items could not be copied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the same name exist(s) already.</source>
        <translation>
            <numerusform>%Ln file of the same name exists already.</numerusform>
            <numerusform>%Ln files of the same name exist already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A job in %1 needs at least %n node(s).</source>
        <translation>
            <numerusform>A job in %1 needs at least %n node.</numerusform>
            <numerusform>A job in %1 needs at least %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A job in %1 can have at most %n node(s).</source>
        <translation>
            <numerusform>A job in %1 can have at most %n node.</numerusform>
            <numerusform>A job in %1 can have at most %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s).</source>
        <translation>
            <numerusform>In %1 this job can have at most %n GPU.</numerusform>
            <numerusform>In %1 this job can have at most %n GPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s) per node.</source>
        <translation>
            <numerusform>In %1 this job can have at most %n GPU per node.</numerusform>
            <numerusform>In %1 this job can have at most %n GPUs per node.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s) per task.</source>
        <translation>
            <numerusform>In %1 this job can have at most %n GPU per task.</numerusform>
            <numerusform>In %1 this job can have at most %n GPUs per task.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only the first %Ln task(s)</source>
        <translation>
            <numerusform>only %Ln task</numerusform>
            <numerusform>only the first %Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln file(s), %1.</source>
        <translation>
            <numerusform>Copied %Ln file, %1.</numerusform>
            <numerusform>Copied %Ln files, %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) could not start, and are on hold.</source>
        <translation>
            <numerusform>%Ln job could not start, and is on hold.</numerusform>
            <numerusform>%Ln jobs could not start, and are on hold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) were preempted, and were put back in the queue.</source>
        <translation>
            <numerusform>%Ln job was preempted, and was put back in the queue.</numerusform>
            <numerusform>%Ln jobs were preempted, and were put back in the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) were put back in the queue.</source>
        <translation>
            <numerusform>%Ln job was put back in the queue.</numerusform>
            <numerusform>%Ln jobs were put back in the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) differ(s) between this computer and the cluster.</source>
        <translation>
            <numerusform>%Ln file differs between this computer and the cluster.</numerusform>
            <numerusform>%Ln files differ between this computer and the cluster.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in that folder have yet to start, or to start again, and would run with the changed files:</source>
        <translation>
            <numerusform>%Ln job in that folder has yet to start, or to start again, and would run with the changed files:</numerusform>
            <numerusform>%Ln jobs in that folder have yet to start, or to start again, and would run with the changed files:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n socket(s)</source>
        <translation>
            <numerusform>%n socket</numerusform>
            <numerusform>%n sockets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) per core</source>
        <translation>
            <numerusform>%n thread per core</numerusform>
            <numerusform>%n threads per core</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) free</source>
        <translation>
            <numerusform>%Ln core free</numerusform>
            <numerusform>%Ln cores free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s) free</source>
        <translation>
            <numerusform>%Ln GPU free</numerusform>
            <numerusform>%Ln GPUs free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln free</numerusform>
            <numerusform>%Ln free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more user(s)</source>
        <translation>
            <numerusform>%Ln more user</numerusform>
            <numerusform>%Ln more users</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ResultFetcher</name>
    <message numerus="yes">
        <source>Job %1: %Ln file(s) arrived in %2.</source>
        <translation>
            <numerusform>Job %1: %Ln file arrived in %2.</numerusform>
            <numerusform>Job %1: %Ln files arrived in %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ArrayStep</name>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln row.</numerusform>
            <numerusform>%Ln rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChartCanvas</name>
    <message numerus="yes">
        <source>%Ln job(s) overlap here. Zoom in to separate them.</source>
        <translation>
            <numerusform>%Ln job overlaps here. Zoom in to separate it.</numerusform>
            <numerusform>%Ln jobs overlap here. Zoom in to separate them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClusterMap</name>
    <message numerus="yes">
        <source>%1: %Ln node(s)</source>
        <translation>
            <numerusform>%1: %Ln node</numerusform>
            <numerusform>%1: %Ln nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ConversionDialog</name>
    <message numerus="yes">
        <source>%Ln thing(s) could not be carried over exactly, and are left as comments.</source>
        <translation>
            <numerusform>%Ln thing could not be carried over exactly, and is left as a comment.</numerusform>
            <numerusform>%Ln things could not be carried over exactly, and are left as comments.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::FilesPage</name>
    <message numerus="yes">
        <source>Skipped %Ln file(s), and copied the rest.</source>
        <translation>
            <numerusform>Skipped %Ln file, and copied the rest.</numerusform>
            <numerusform>Skipped %Ln files, and copied the rest.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::FindingList</name>
    <message numerus="yes">
        <source>%Ln more are marked in the margin.</source>
        <translation>
            <numerusform>%Ln more is marked in the margin.</numerusform>
            <numerusform>%Ln more are marked in the margin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryBar</name>
    <message numerus="yes">
        <source>Importing · %Ln job(s) read</source>
        <translation>
            <numerusform>Importing · %Ln job read</numerusform>
            <numerusform>Importing · %Ln jobs read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln job(s).</source>
        <translation>
            <numerusform>Imported %Ln job.</numerusform>
            <numerusform>Imported %Ln jobs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobDetails</name>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobsPage</name>
    <message numerus="yes">
        <source>Cancel these %Ln job(s)? That cannot be undone.</source>
        <translation>
            <numerusform>Cancel this job? That cannot be undone.</numerusform>
            <numerusform>Cancel these %Ln jobs? That cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold these %Ln job(s)?</source>
        <translation>
            <numerusform>Hold this job?</numerusform>
            <numerusform>Hold these %Ln jobs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release these %Ln job(s)?</source>
        <translation>
            <numerusform>Release this job?</numerusform>
            <numerusform>Release these %Ln jobs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete what this computer keeps of %Ln job(s), with the scripts? Nothing on the cluster is deleted.</source>
        <translation>
            <numerusform>Delete what this computer keeps of %Ln job, with its script? Nothing on the cluster is deleted.</numerusform>
            <numerusform>Delete what this computer keeps of %Ln jobs, with their scripts? Nothing on the cluster is deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::MainWindow</name>
    <message numerus="yes">
        <source>%Ln record(s) could not be read</source>
        <translation>
            <numerusform>%Ln record could not be read</numerusform>
            <numerusform>%Ln records could not be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::NodeHeatmap</name>
    <message numerus="yes">
        <source>%Ln core(s) free</source>
        <translation>
            <numerusform>%Ln core free</numerusform>
            <numerusform>%Ln cores free</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::NodePanel</name>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::PlannerPage</name>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ResourcesStep</name>
    <message numerus="yes">
        <source>%Ln core(s) in total.</source>
        <translation>
            <numerusform>%Ln core in total.</numerusform>
            <numerusform>%Ln cores in total.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ScriptPane</name>
    <message numerus="yes">
        <source>There is room now, on %L1 of the %Ln matching node(s).</source>
        <translation>
            <numerusform>There is room now, on %L1 of %Ln matching node.</numerusform>
            <numerusform>There is room now, on %L1 of the %Ln matching nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The job would wait for room on the %Ln matching node(s).</source>
        <translation>
            <numerusform>The job would wait for room on the one matching node.</numerusform>
            <numerusform>The job would wait for room on the %Ln matching nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) match the request.</source>
        <translation>
            <numerusform>%Ln node matches the request.</numerusform>
            <numerusform>%Ln nodes match the request.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::SweepWindow</name>
    <message numerus="yes">
        <source>Cancel %Ln task(s)? That cannot be undone.</source>
        <translation>
            <numerusform>Cancel %Ln task? That cannot be undone.</numerusform>
            <numerusform>Cancel %Ln tasks? That cannot be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimelineCanvas</name>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
</context>
</TS>
